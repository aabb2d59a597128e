;; One layer of a network, for `upcard.bots.net.kernel`. A browser's NumPy has no BLAS, and this also
;; skips the inputs that are zero, which most are. Numbers are float32, and sizes and strides are in bytes.
(module
  (import "env" "memory" (memory 0))

  ;; Lists a position's inputs that aren't zero, each as its value and the address of its row of weights.
  ;; Returns the end of the list.
  (func $gather
    (param $input i32) (param $stride i32) (param $count i32) (param $weights i32) (param $row i32) (param $list i32)
    (result i32)
    (local $bits i32)
    (loop $each_input
      (i32.store (local.get $list) (local.tee $bits (i32.load (local.get $input))))
      (i32.store offset=4 (local.get $list) (local.get $weights))
      ;; A zero is written over by the next input, since a branch here could not be predicted.
      (local.set $list (i32.add (local.get $list) (i32.shl (i32.ne (local.get $bits) (i32.const 0)) (i32.const 3))))
      (local.set $input (i32.add (local.get $input) (local.get $stride)))
      (local.set $weights (i32.add (local.get $weights) (local.get $row)))
      (br_if $each_input (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
    (local.get $list))

  ;; Writes a row of outputs: the bias, plus each listed value times its weights. 32 outputs at a time
  ;; stay in the processor's registers.
  (func $sum (param $list i32) (param $end i32) (param $bias i32) (param $row i32) (param $outputs i32)
    (local $tile i32) (local $item i32) (local $at i32) (local $value v128)
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128)
    (local $sum4 v128) (local $sum5 v128) (local $sum6 v128) (local $sum7 v128)
    (loop $each_tile
      (local.set $at (i32.add (local.get $bias) (local.get $tile)))
      (local.set $sum0 (v128.load offset=0 (local.get $at)))
      (local.set $sum1 (v128.load offset=16 (local.get $at)))
      (local.set $sum2 (v128.load offset=32 (local.get $at)))
      (local.set $sum3 (v128.load offset=48 (local.get $at)))
      (local.set $sum4 (v128.load offset=64 (local.get $at)))
      (local.set $sum5 (v128.load offset=80 (local.get $at)))
      (local.set $sum6 (v128.load offset=96 (local.get $at)))
      (local.set $sum7 (v128.load offset=112 (local.get $at)))
      (if (i32.ne (local.tee $item (local.get $list)) (local.get $end))
        (then (loop $each_item
          (local.set $value (v128.load32_splat (local.get $item)))
          (local.set $at (i32.add (i32.load offset=4 (local.get $item)) (local.get $tile)))
          (local.set $sum0 (f32x4.add (local.get $sum0) (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $at)))))
          (local.set $sum1 (f32x4.add (local.get $sum1) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $at)))))
          (local.set $sum2 (f32x4.add (local.get $sum2) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $at)))))
          (local.set $sum3 (f32x4.add (local.get $sum3) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $at)))))
          (local.set $sum4 (f32x4.add (local.get $sum4) (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $at)))))
          (local.set $sum5 (f32x4.add (local.get $sum5) (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $at)))))
          (local.set $sum6 (f32x4.add (local.get $sum6) (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $at)))))
          (local.set $sum7 (f32x4.add (local.get $sum7) (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $at)))))
          (br_if $each_item (i32.ne (local.tee $item (i32.add (local.get $item) (i32.const 8))) (local.get $end))))))
      (local.set $at (i32.add (local.get $outputs) (local.get $tile)))
      (v128.store offset=0 (local.get $at) (local.get $sum0))
      (v128.store offset=16 (local.get $at) (local.get $sum1))
      (v128.store offset=32 (local.get $at) (local.get $sum2))
      (v128.store offset=48 (local.get $at) (local.get $sum3))
      (v128.store offset=64 (local.get $at) (local.get $sum4))
      (v128.store offset=80 (local.get $at) (local.get $sum5))
      (v128.store offset=96 (local.get $at) (local.get $sum6))
      (v128.store offset=112 (local.get $at) (local.get $sum7))
      (br_if $each_tile (i32.ne (local.tee $tile (i32.add (local.get $tile) (i32.const 128))) (local.get $row)))))

  ;; There must be an input, and `row` must be a multiple of 128. `list` needs 8 bytes an input.
  (func (export "layer")
    (param $inputs i32) (param $count i32) (param $positions i32) (param $input_stride i32) (param $position_stride i32)
    (param $weights i32) (param $bias i32) (param $row i32) (param $list i32) (param $outputs i32)
    (loop $each_position
      (if (local.get $positions)
        (then
          (call $sum
            (local.get $list)
            (call $gather (local.get $inputs) (local.get $input_stride) (local.get $count)
              (local.get $weights) (local.get $row) (local.get $list))
            (local.get $bias) (local.get $row) (local.get $outputs))
          (local.set $inputs (i32.add (local.get $inputs) (local.get $position_stride)))
          (local.set $outputs (i32.add (local.get $outputs) (local.get $row)))
          (local.set $positions (i32.sub (local.get $positions) (i32.const 1)))
          (br $each_position))))))
