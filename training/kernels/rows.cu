// The kernels that work on rows, which are the same at every size of table.

// This share of the learner's moves is random, so that it knows the positions that follow a mistake.
#define EPSILON 0.01f

// Unpacks one input, as a bfloat16. `address` has 5 bits of shift, 11 of word, and a flag for a number.
INLINE unsigned short unpacked(const int *position, int address, float scale) {
  int shifted = position[(address >> 5) & 0x7FF] >> (address & 31), is_number = address >> 16;
  float value = (float)((shifted & (is_number ? 0xFFFF : 1)) - (is_number ? 0x8000 : 0)) * scale;
  unsigned bits;
  memcpy(&bits, &value, 4);
  return (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16;  // This rounds to the nearest, and a tie to even.
}

// Each thread unpacks a group of eight inputs. So that neighbouring threads read neighbouring memory,
// `addresses` and `scales` hold the first of every group, then the second, and so on.
struct alignas(16) Group { unsigned short inputs[8]; };
KERNEL(unpack, const int *words, const i64 *rows, const int *addresses, const float *scales, i64 groups,
       Group *inputs) {
  EACH_THREAD {
    unsigned row = (unsigned)i / (unsigned)groups, group = (unsigned)i % (unsigned)groups;
    const int *position = words + (rows ? rows[row] : row) * WORDS;
    Group own;
    for (int k = 0; k < 8; k++)
      own.inputs[k] = unpacked(position, addresses[k * groups + group], scales[k * groups + group]);
    inputs[i] = own;
  }
}

// Samples a slot for each row by the Gumbel-max trick, or takes the best. See `inference.policy_logits`.
KERNEL(choose, const int *words, const float *outputs, int *ints, float *floats, i64 seed, i64 greedy) {
  EACH_THREAD {
    Rng rng(seed, i);
    const int *masks = words + i * WORDS;
    const float *own = outputs + i * OUTPUTS;
    bool at_random = !greedy && rng.uniform() < EPSILON;
    float best = -1e30f, chosen_logit = 0, highest_logit = -1e30f, total = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
      if (!has_bit(masks, slot)) continue;
      float logit = own[slot] + (slot < WINNERS && has_bit(masks, SLOTS + slot) ? own[SLOTS + slot] : 0);
      float merit = (at_random ? 0 : logit) + (greedy ? 0 : rng.gumbel());
      if (merit > best) {
        best = merit;
        chosen_logit = logit;
        ints[i * ROWINT_COUNT + SLOT] = slot;
      }
      // This is the softmax's denominator so far, relative to the highest logit so far.
      float above = logit - highest_logit;
      total = above > 0 ? total * expf(-above) + 1 : total + expf(above);
      highest_logit = fmaxf(highest_logit, logit);
    }
    ints[i * ROWINT_COUNT + KIND] = at_random ? RANDOM : SAMPLED;
    floats[i * ROWFLOAT_COUNT + LOG_PROB] = chosen_logit - highest_logit - logf(total);
  }
}
