"""Small files of games."""

PDN = """\
[Event "Cup"]
[White "Žofie"]
[Black "Řehoř"]
[Result "1-0"]

1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0

[Event "Cup"]
[White "Řehoř"]
[Black "Žofie"]
[FEN "B:WKc1,a3:Bf6,Ka7"]

1... a7-b8 {quietly} 2. a3-b4 (2. c1-b2) *
"""

MAT = """\
; [Event "Cup"]

 3 point match

 Game 1
 Žofie : 0                       Řehoř : 0
  1)                             65: 24/13
  2) 31: 8/5 6/5                 66: 24/18 13/7(3)
  3) 61: 13/7*/6                 21: bar/22
  4)  Doubles => 2                Takes
  5) 43: 13/9 13/10
      Wins 2 points

 Game 2
 Žofie : 2                       Řehoř : 0
  1) 21: 13/11 6/5               43: 24/20* 13/10
  2) 55: 25/20 13/8(3)
"""
