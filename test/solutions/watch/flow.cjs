#!/usr/bin/env node
'use strict'
/* eslint-disable no-unassigned-vars, no-case-declarations, no-fallthrough */
// No semicolons, and statements that depend on that.
const out = []
let a = 1, b = 2 // two
;[a, b] = [b, a]
function isStrict() {
  'use strict'
  for (;;) return this === undefined // done
}
function nothing() {
  for (;;) return /* and
  no more */
}
function pair() { while (true) return out.push('pair'), 2 }
const wrapped = n => ({ n: pair() + n })
const curried = x => y =>
  wrapped(x + y).n
function* counting() { for (let i = 0; i < 2; i++) yield i }
class Base { constructor() { this.cells = [1] } }
class Derived extends Base {
  #hidden = [2]
  static made = 0
  constructor() { pair(); super(); Derived.made++ }
  get loud() { out.push('getter'); return pair() }
  sum = () => this.#hidden.map(cell => { if (cell) return cell; return 0 })
}
function hoisting() {
  return later(early)
  var early
  function later(value) { for (const _ of [0]) return typeof value }
}
outer: for (const i of counting()) for (;;) if (i) break outer; else continue outer
if (a) if (!b) out.push('no')
  else out.push('else') // inner
do a--
while (a > 0)
switch (a) {
  case 0: const zero = [0]
    out.push(zero)
  default: out.push(`${[1].map(x => { return x + 1 })}`)
}
const object = new Derived()
const late = [isStrict(), nothing(), curried(1)(2), hoisting(), object.sum()]
console.log(out.join(), late.join(), /}/.test('}'))
