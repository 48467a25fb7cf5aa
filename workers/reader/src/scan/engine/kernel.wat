;; The arithmetic of the recognition network, four to sixteen numbers at a time. kernel.ts describes the memory.
;; Weights are bytes, and activations have seven bits, which is what the processors' quickest dot product takes.
(module
  (memory (export "memory") 1)

  ;; A Padé approximation, good to 0.0001.
  (func $tanh (param $x v128) (result v128) (local $square v128)
    (local.set $x (f32x4.pmin (f32x4.pmax (local.get $x) (f32x4.splat (f32.const -4.97))) (f32x4.splat (f32.const 4.97))))
    (local.set $square (f32x4.mul (local.get $x) (local.get $x)))
    (f32x4.add (local.get $square) (f32x4.splat (f32.const 378)))
    (f32x4.add (f32x4.mul (local.get $square)) (f32x4.splat (f32.const 17325)))
    (f32x4.add (f32x4.mul (local.get $square)) (f32x4.splat (f32.const 135135)))
    (f32x4.mul (local.get $x))
    (f32x4.add (f32x4.mul (local.get $square) (f32x4.splat (f32.const 28))) (f32x4.splat (f32.const 3150)))
    (f32x4.add (f32x4.mul (local.get $square)) (f32x4.splat (f32.const 62370)))
    (f32x4.add (f32x4.mul (local.get $square)) (f32x4.splat (f32.const 135135)))
    (f32x4.div))

  (func $sigmoid (param $x v128) (result v128)
    (call $tanh (f32x4.mul (local.get $x) (f32x4.splat (f32.const 0.5))))
    (f32x4.add (f32x4.mul (f32x4.splat (f32.const 0.5))) (f32x4.splat (f32.const 0.5))))

  ;; Stores four activations of -1 to 1 as bytes of 1 to 127. Adding 1.5 * 2^23 + 64 rounds a float into its low bits.
  (func $storeActivations (param $at i32) (param $values v128)
    (local.set $values (f32x4.add (f32x4.mul (local.get $values) (f32x4.splat (f32.const 63))) (f32x4.splat (f32.const 0x1.80008p23))))
    (v128.store32_lane 0 (local.get $at) (i8x16.shuffle 0 4 8 12 0 4 8 12 0 4 8 12 0 4 8 12 (local.get $values) (local.get $values))))

  ;; Stores eight sums as floats. $factors holds their eight scales, then their eight biases.
  (func $storeSums (param $at i32) (param $low v128) (param $high v128) (param $factors i32)
    (v128.store (local.get $at) (f32x4.add
      (f32x4.mul (f32x4.convert_i32x4_s (local.get $low)) (v128.load (local.get $factors)))
      (v128.load offset=32 (local.get $factors))))
    (v128.store offset=16 (local.get $at) (f32x4.add
      (f32x4.mul (f32x4.convert_i32x4_s (local.get $high)) (v128.load offset=16 (local.get $factors)))
      (v128.load offset=48 (local.get $factors)))))

  ;; Multiplies the inputs of four lanes (a to d) with one matrix, so that each weight is loaded once for all four.
  (func (export "multiply") (param $matrix i32) (param $columns i32) (param $rows i32) (param $inputs i32) (param $sums i32)
    (local $at i32) (local $end i32) (local $low v128) (local $high v128) (local $four v128)
    (local $a0 v128) (local $a1 v128) (local $b0 v128) (local $b1 v128)
    (local $c0 v128) (local $c1 v128) (local $d0 v128) (local $d1 v128)
    (local.set $end (i32.add (local.get $inputs) (local.get $columns)))
    (loop $eightRows
      (local.set $a0 (local.tee $a1 (local.tee $b0 (local.tee $b1 (v128.const i32x4 0 0 0 0)))))
      (local.set $c0 (local.tee $c1 (local.tee $d0 (local.tee $d1 (v128.const i32x4 0 0 0 0)))))
      (local.set $at (local.get $inputs))
      (loop $fourColumns
        (local.set $low (v128.load (local.get $matrix)))
        (local.set $high (v128.load offset=16 (local.get $matrix)))
        (local.set $four (v128.load32_splat (local.get $at)))
        (local.set $a0 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $low) (local.get $four) (local.get $a0)))
        (local.set $a1 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $high) (local.get $four) (local.get $a1)))
        (local.set $four (v128.load32_splat offset=2112 (local.get $at)))
        (local.set $b0 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $low) (local.get $four) (local.get $b0)))
        (local.set $b1 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $high) (local.get $four) (local.get $b1)))
        (local.set $four (v128.load32_splat offset=4224 (local.get $at)))
        (local.set $c0 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $low) (local.get $four) (local.get $c0)))
        (local.set $c1 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $high) (local.get $four) (local.get $c1)))
        (local.set $four (v128.load32_splat offset=6336 (local.get $at)))
        (local.set $d0 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $low) (local.get $four) (local.get $d0)))
        (local.set $d1 (i32x4.relaxed_dot_i8x16_i7x16_add_s (local.get $high) (local.get $four) (local.get $d1)))
        (local.set $matrix (i32.add (local.get $matrix) (i32.const 32)))
        (br_if $fourColumns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
      (call $storeSums (local.get $sums) (local.get $a0) (local.get $a1) (local.get $matrix))
      (call $storeSums (i32.add (local.get $sums) (i32.const 8256)) (local.get $b0) (local.get $b1) (local.get $matrix))
      (call $storeSums (i32.add (local.get $sums) (i32.const 16512)) (local.get $c0) (local.get $c1) (local.get $matrix))
      (call $storeSums (i32.add (local.get $sums) (i32.const 24768)) (local.get $d0) (local.get $d1) (local.get $matrix))
      (local.set $matrix (i32.add (local.get $matrix) (i32.const 64)))
      (local.set $sums (i32.add (local.get $sums) (i32.const 32)))
      (br_if $eightRows (i32.gt_s (local.tee $rows (i32.sub (local.get $rows) (i32.const 8))) (i32.const 0)))))

  ;; One step of an LSTM in one lane. The sums of four cells stand together: candidate, input, forget and output gate.
  (func (export "remember") (param $cells i32) (param $sums i32) (param $states i32) (param $outputs i32) (local $state v128)
    (loop $fourCells
      (local.set $state (f32x4.add
        (f32x4.mul (call $tanh (v128.load (local.get $sums))) (call $sigmoid (v128.load offset=16 (local.get $sums))))
        (f32x4.mul (v128.load (local.get $states)) (call $sigmoid (v128.load offset=32 (local.get $sums))))))
      (v128.store (local.get $states) (local.get $state))
      (call $storeActivations (local.get $outputs)
        (f32x4.mul (call $tanh (local.get $state)) (call $sigmoid (v128.load offset=48 (local.get $sums)))))
      (local.set $sums (i32.add (local.get $sums) (i32.const 64)))
      (local.set $states (i32.add (local.get $states) (i32.const 16)))
      (local.set $outputs (i32.add (local.get $outputs) (i32.const 4)))
      (br_if $fourCells (local.tee $cells (i32.sub (local.get $cells) (i32.const 4))))))

  ;; What four filters make of three pixels that stand below each other.
  (func $filterColumn (param $pixels i32) (param $filters i32) (result v128)
    (f32x4.mul (v128.load32_splat (local.get $pixels)) (v128.load (local.get $filters)))
    (f32x4.add (f32x4.mul (v128.load32_splat offset=4 (local.get $pixels)) (v128.load offset=16 (local.get $filters))))
    (f32x4.add (f32x4.mul (v128.load32_splat offset=8 (local.get $pixels)) (v128.load offset=32 (local.get $filters)))))

  (func $filterSquare (param $pixels i32) (param $filters i32) (result v128)
    (call $filterColumn (local.get $pixels) (local.get $filters))
    (f32x4.add (call $filterColumn (i32.add (local.get $pixels) (i32.const 256)) (i32.add (local.get $filters) (i32.const 48))))
    (f32x4.add (call $filterColumn (i32.add (local.get $pixels) (i32.const 512)) (i32.add (local.get $filters) (i32.const 96)))))

  ;; Convolves five columns of pixels with 16 filters of 3 by 3, and keeps the strongest answer in each square of 3 by 3.
  (func (export "features") (param $squares i32) (param $filters i32) (param $pixels i32) (param $outputs i32)
    (local $group i32) (local $at i32) (local $strongest v128)
    (loop $square
      (local.set $group (local.get $filters))
      (loop $fourFilters
        (local.set $strongest (f32x4.splat (f32.const -inf)))
        (local.set $at (local.get $pixels))
        (loop $column
          (f32x4.pmax (local.get $strongest) (call $filterSquare (local.get $at) (local.get $group)))
          (f32x4.pmax (call $filterSquare (i32.add (local.get $at) (i32.const 4)) (local.get $group)))
          (f32x4.pmax (call $filterSquare (i32.add (local.get $at) (i32.const 8)) (local.get $group)))
          (local.set $strongest)
          (br_if $column (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 256))) (i32.add (local.get $pixels) (i32.const 768)))))
        (call $storeActivations (local.get $outputs) (call $tanh (f32x4.add (local.get $strongest) (v128.load offset=144 (local.get $group)))))
        (local.set $outputs (i32.add (local.get $outputs) (i32.const 4)))
        (br_if $fourFilters (i32.lt_u (local.tee $group (i32.add (local.get $group) (i32.const 160))) (i32.add (local.get $filters) (i32.const 640)))))
      (local.set $pixels (i32.add (local.get $pixels) (i32.const 12)))
      (br_if $square (local.tee $squares (i32.sub (local.get $squares) (i32.const 1)))))))
