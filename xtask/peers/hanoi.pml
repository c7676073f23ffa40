/* The Tower of Hanoi for SPIN: ten discs on four pegs. A peg is a set of discs, whose lowest bit is its top. */

short a = 1023, b, c, d;

#define top(peg) (peg & -peg)
#define move(from, to) d_step { from != 0 && (to == 0 || top(from) < top(to)) -> to = to | top(from); from = from ^ top(from) }

active proctype player() {
    do
    :: move(a, b) :: move(a, c) :: move(a, d)
    :: move(b, a) :: move(b, c) :: move(b, d)
    :: move(c, a) :: move(c, b) :: move(c, d)
    :: move(d, a) :: move(d, b) :: move(d, c)
    od
}
