;; The two inner loops of semantic search. Lengths are multiples of 16.
(module
  (memory (export "memory") 1)

  ;; Adds $length int8 values at $row, each times $weight, to the floats at $sum.
  (func (export "accumulate") (param $sum i32) (param $row i32) (param $length i32) (param $weight f32)
    (local $end i32) (local $weights v128) (local $values v128)
    (local.set $end (i32.add (local.get $row) (local.get $length)))
    (local.set $weights (f32x4.splat (local.get $weight)))
    (loop $eight
      (local.set $values (v128.load8x8_s (local.get $row)))
      (v128.store (local.get $sum)
        (f32x4.add (v128.load (local.get $sum))
          (f32x4.mul (local.get $weights) (f32x4.convert_i32x4_s (i32x4.extend_low_i16x8_s (local.get $values))))))
      (v128.store offset=16 (local.get $sum)
        (f32x4.add (v128.load offset=16 (local.get $sum))
          (f32x4.mul (local.get $weights) (f32x4.convert_i32x4_s (i32x4.extend_high_i16x8_s (local.get $values))))))
      (local.set $sum (i32.add (local.get $sum) (i32.const 32)))
      (local.set $row (i32.add (local.get $row) (i32.const 8)))
      (br_if $eight (i32.lt_u (local.get $row) (local.get $end)))))

  ;; The dot product of $length int8 values at $a with as many at $b.
  (func (export "dot") (param $a i32) (param $b i32) (param $length i32) (result i32)
    (local $end i32) (local $sums v128)
    (local.set $end (i32.add (local.get $a) (local.get $length)))
    (loop $eight
      (local.set $sums
        (i32x4.add (local.get $sums)
          (i32x4.dot_i16x8_s (v128.load8x8_s (local.get $a)) (v128.load8x8_s (local.get $b)))))
      (local.set $a (i32.add (local.get $a) (i32.const 8)))
      (local.set $b (i32.add (local.get $b) (i32.const 8)))
      (br_if $eight (i32.lt_u (local.get $a) (local.get $end))))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $sums)) (i32x4.extract_lane 1 (local.get $sums)))
      (i32.add (i32x4.extract_lane 2 (local.get $sums)) (i32x4.extract_lane 3 (local.get $sums))))))
