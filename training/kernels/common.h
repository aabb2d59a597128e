// What every kernel needs. The same text compiles as CUDA and as C++, where a kernel is a loop.
#include <math.h>
#include <string.h>
typedef long long i64;
typedef unsigned long long u64;

// A kernel has `n` threads, and `EACH_THREAD` gives each its number, `i`.
#ifdef __CUDACC__
#define GLOBAL __device__
#define INLINE __device__ __forceinline__
#define METHOD INLINE
#define KERNEL(name, ...) extern "C" __global__ void __launch_bounds__(128) name(i64 n, __VA_ARGS__)
#define EACH_THREAD for (i64 i = blockIdx.x * (i64)blockDim.x + threadIdx.x; i < n; i = n)
#define POPCOUNT __popcll
#define LEADING_ZEROS __clzll
#else
#define GLOBAL static
#define INLINE static inline
#define METHOD
#define KERNEL(name, ...) extern "C" void name(i64 n, __VA_ARGS__)
#define EACH_THREAD for (i64 i = 0; i < n; i++)
#define POPCOUNT __builtin_popcountll
#define LEADING_ZEROS __builtin_clzll
INLINE int atomicAdd(int *total, int more) { return (*total += more) - more; }
#endif

// These have NumPy's meanings, except that division is in 32 bits, which a GPU does far faster.
INLINE i64 left_shift(i64 a, i64 b) { return (u64)b < 64 ? (i64)((u64)a << b) : 0; }
INLINE i64 right_shift(i64 a, i64 b) { return a >> ((u64)b < 64 ? b : 63); }
INLINE i64 modulo(i64 a, i64 b) {
  int rest = b ? (int)a % (int)b : 0;
  return rest && (rest < 0) != (b < 0) ? rest + b : rest;
}
INLINE i64 floor_divide(i64 a, i64 b) { return b ? ((int)a - (int)modulo(a, b)) / (int)b : 0; }
INLINE i64 bit_count(i64 a) { return POPCOUNT(a < 0 ? -a : a); }
INLINE i64 bit_length(i64 a) { return a ? 64 - LEADING_ZEROS(a < 0 ? -a : a) : 0; }

INLINE bool has_bit(const int *words, int bit) { return (words[bit / 32] >> (bit % 32)) & 1; }

// Guarded work is done in every deal, so an index whose result goes unused may be out of range.
INLINE i64 wrap(i64 index, int length) {
  index += index < 0 ? length : 0;
  return (u64)index < (u64)length ? index : 0;
}

// SplitMix64, with a stream for each thread.
struct Rng {
  u64 state;
  METHOD static u64 mix(u64 x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL;
    return x ^ (x >> 31);
  }
  METHOD Rng(i64 seed, i64 thread) : state(mix(mix(seed) + thread)) {}
  METHOD u64 next() { return mix(state += 0x9E3779B97F4A7C15ULL); }
  METHOD float uniform() { return ((next() >> 41) + 0.5f) / (1 << 23); }
  METHOD int below(int count) { return ((next() >> 32) * count) >> 32; }
  METHOD float gumbel() { return -logf(-logf(uniform())); }
  METHOD float normal() {
    float radius = sqrtf(-2 * logf(uniform()));
    return radius * cosf(6.2831853f * uniform());
  }
  // Takes one card at random out of `cards`, and returns its bit.
  METHOD i64 take_card(i64 &cards) {
    i64 rest = cards;
    for (int skipped = below(POPCOUNT(cards)); skipped; skipped--) rest &= rest - 1;
    i64 card = rest & -rest;
    cards ^= card;
    return card;
  }
};
