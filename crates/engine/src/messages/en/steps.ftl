### The sentences of hints and steps, in Fluent's syntax.
###
### A list prints with "and". OR($list) prints it with "or", and a selector on it chooses by its length,
### as one on a number does: [one] or *[other]. CAP($text) gives a capital to the start of a sentence.
### Cells are written r4c7 in every language.
###
### Stage 2 of a hint is a step's first sentence, up to its first full stop or line break.
###
### The English noun and sentence of each kind of rule stand in its file in rules/kinds/. The other
### languages have them here, as noun-NAME and rule-NAME.

## Grammar

list-and = { $first } and { $last }
list-or = { $first } or { $last }
range = { $first } to { $last }
# Words that merge where a value begins with an article, such as "de le = du; de les = des". A dash is none.
contractions = -

## Places

rows = { $numbers ->
    [one] row { $numbers }
   *[other] rows { $numbers }
}
columns = { $numbers ->
    [one] column { $numbers }
   *[other] columns { $numbers }
}
boxes = { $numbers ->
    [one] box { $numbers }
   *[other] boxes { $numbers }
}
# A jigsaw's regions, each by one of its cells.
regions-of = { $cells ->
    [one] the region of { $cells }
   *[other] the regions of { $cells }
}
box-of = the box of { $cell }
diagonal-from = the diagonal from { $cell }
window-at = the window at { $cell }
# A cell, for someone who does not know the notation. It can stand wherever r4c7 does.
spelled-cell = row { $row }, column { $column }
region-starting = the region that starts at { $cell }
diagonal-starting = the diagonal that starts at { $cell }

# Rows or columns of overlapping grids.
in-grid = { $lines } ({ $grid })
grid-top-left = top left grid
grid-top = top grid
grid-top-right = top right grid
grid-left = left grid
grid-centre = centre grid
grid-right = right grid
grid-bottom-left = bottom left grid
grid-bottom = bottom grid
grid-bottom-right = bottom right grid

## The names of rules. $noun is that of the rule's kind.

the-rule = the { $noun }
# For a knight's move, a king's move, and a missing dot or sign.
a-rule = a { $noun }
the-rule-at = the { $noun } at { $cell }
the-rule-of = the { $noun } of { $cell }
the-rule-there = the { $noun } there
the-rule-between = the { $noun } between { $first } and { $second }
the-numbered-rule-at = the { $number } { $noun } at { $cell }
the-clue-left = the { $noun } of { $number } left of row { $line }
the-clue-right = the { $noun } of { $number } right of row { $line }
the-clue-above = the { $noun } of { $number } above column { $line }
the-clue-below = the { $noun } of { $number } below column { $line }
a-rule-beside = a { $noun } beside { $cell }
# $run is such as r1c1 < r1c2 < r1c3.
by-signs = { $count ->
    [one] by the sign, { $run }
   *[other] by the signs, { $run }
}
by-thermometers = { $count ->
    [one] by the thermometer, { $run }
   *[other] by the thermometers, { $run }
}

## Hints

look-in = Look in { $place }.
look-at = Look at { $rule }.
technique-is = The technique is { $name }.
after-steps = { $count ->
    [one] After one other step: { $pattern }
   *[other] After { $count } other steps: { $pattern }
}
wrong-count = { $count ->
    [one] One entry is wrong.
   *[other] { $count } entries are wrong.
}
wrong-place = Check { $rows }.
wrong-entry = { $digit } in { $cell }
wrong-entries = { $entries ->
    [one] The { $entries } is wrong.
   *[other] The { $entries } are wrong.
}
unmarked = A pencil mark that is right has been rubbed out.
unmarked-place = Check the marks in { $rows }.
unmarked-cells = The right digit is missing from the pencil marks of { $cells }.
solved = The puzzle is solved.
other-geometry = The board is of another size or variant than the puzzle.

## What the commands add. --full is an option, and stays as it is.

then = Then
more-steps = { $count ->
    [one] Then it takes 1 more step ({ $techniques }) to fill { $cell }.
   *[other] Then it takes { $count } more steps ({ $techniques }) to fill { $cell }.
}
more-steps-unfinished = { $count ->
    [one] Then comes 1 more step ({ $techniques }), and the budget ends before a cell is filled.
   *[other] Then come { $count } more steps ({ $techniques }), and the budget ends before a cell is filled.
}
summed-up = --full spells out what is summed up here.
already-full = The grid is already full.
draft-solved = The steps fill the grid, so the draft has one solution.
draft-stops = { $count ->
    [one] Logic stops here, with 1 cell empty.
   *[other] Logic stops here, with { $count } cells empty.
}
draft-needs-more = Each candidate that is left is in some solution, so only more clues or rules can lead further.
draft-too-deep = { $count ->
    [one] 1 candidate that is left is in no solution, but no step was found that shows it.
   *[other] { $count } candidates that are left are in no solution, but no step was found that shows it.
}
solved-in = { $count ->
    [one] Solved in 1 step.
   *[other] Solved in { $count } steps.
}
rating-is = Rating { $rating } ({ $technique }).
hardest-is = The hardest technique is { $technique }.

## Results. Each is a sentence without its capital and its full stop, which `result` or `result-since` adds.

place = place { $digit } in { $cell }
place-last = { $cell } has only { $digit } left. Place { $digit } in { $cell }
# $clauses is one or more of the next message, with semicolons between them.
remove = remove { $clauses }
remove-clause = { $digits } from { $cells }
keep = keep { $clauses }
keep-clause = only { $digits } in { $cells }
result = { CAP($result) }.
# $premises is a list of the `cells-` statements below.
result-since = Since { $premises }, { $result }.
result-by-candidates = With the candidates that these cells have, { $result }.

## Statements. Each is a main clause, which is also used after "if", "then" and "since".

cells-are = { $cells ->
    [one] { $cells } is { OR($digits) }
   *[other] { $cells } are { OR($digits) }
}
cells-cannot-be = { $cells } cannot be { OR($digits) }
cells-are-not = { $cells ->
    [one] { $cells } is not { OR($digits) }
   *[other] { $cells } are not { OR($digits) }
}
digit-is-in = { $digit } is in { OR($cells) }

## Singles

full-house = { $cell } is the last empty cell of { $unit }.
full-house-digit = Only { $digit } is missing there.
hidden-single = In { $unit }, { $digit } has only one place left.
naked-single = { $cell } has only one candidate left.
blocks-all = { $cells ->
    [one] The { $digit } in { $cells } blocks the other empty cells.
   *[other] The { $digit }s in { $cells } block the other empty cells.
}
blocks-some = { $cells ->
    [one] The { $digit } in { $cells } blocks some of the other empty cells.
   *[other] The { $digit }s in { $cells } block some of the other empty cells.
}
ruled-out-of = { $digit } was already ruled out of { $cells }.
# $clauses is one or more of the next five, with semicolons between them. "Its" is the cell's.
units-have = { CAP($clauses) }.
its-row-has = its row has { $digits }
its-column-has = its column has { $digits }
its-box-has = its box has { $digits }
its-region-has = its region has { $digits }
its-diagonal-has = its diagonal has { $digits }
ruled-out = { $digits ->
    [one] { $digits } was already ruled out.
   *[other] { $digits } were already ruled out.
}
# $cause is the name of a rule, or one of the next two.
kept-out = { $digits ->
    [one] { $digits } is kept out of { $cells } by { $cause }.
   *[other] { $digits } are kept out of { $cells } by { $cause }.
}
move-from = { $move } from { $cell }
rule-with-digit = { $rule }, which has it in { $cell }

## Locked candidates, subsets and fish. $base and $cover are units. A value that ends in _marked lists
## cells with their candidates, as in "r1c2 (45) and r3c2 (56)".

fits-only = In { $base }, { $digits } fits only in { OR($cells) }.
locked = Those cells all lie in { $cover }, so { $digits } cannot go anywhere else there.
locked-leaves = In { $unit }, that leaves only { $cell } for it.
fish = In { $base }, the digit { $digits } fits only in { $cells }. Each of these lines needs one { $digits }, and together they use up the { $digits }s of { $cover }, so it cannot go anywhere else there.
hidden-subset = In { $base }, the digits { $digits } fit only in { $cells }.
hidden-subset-clears = They need all of those cells, so no other digit can go in them.
hidden-subset-leaves = They need all of those cells, which leaves only { $cell } for { $digit }.
naked-subset = In { $base }, { $cells_marked } can hold only { $digits } between them. These cells need all of those digits, so no other cell there can hold one.
leftovers = { $inside ->
    [one] Compare { $lines } with the regions that lie mostly there. Both hold the same digits. So { $inside }, which those regions leave over, holds the same digit as { $outside }, which sticks out.
   *[other] Compare { $lines } with the regions that lie mostly there. Both hold the same digits. So { $inside }, which those regions leave over, hold the same digits as { $outside }, which stick out.
}

## Wings. $tip is a cell, and $x, $y and $z are digits.

wing = The wing has its pivot at { $pivot_marked }, and its pincers at { $pincers_marked }.
wing-cases = If the pivot is { $x }, then { $tip } is { $z }. If it is { $y }, then { $far } is { $z }.
wing-xy = Either way one pincer is { $z }, so no cell that sees both can be.
wing-xyz = Or else it is { $z } itself. One of the three is { $z }, so no cell that sees them all can be.
wing-singly-linked = If { $tip } is not { $z }, it is { $x }, which takes { $x } from the pivot. Then { $group } have only { $rest } left between them, and need them all. Either way { $z } is in { OR($places) }, so no cell that sees all of those can hold it.
wing-doubly-linked = { $tip } is { $z } or { $x }, and takes that digit from { $group }, which then need all their other digits. So the wing holds each of its digits once, and no cell that sees all of a digit's places in it can hold that digit.

## Strong links

links-2 = Look at the places for { $digit } in { $unit1 } and { $unit2 }.
links-3 = Look at the places for { $digit } in { $unit1 }, { $unit2 } and { $unit3 }.
links-4 = Look at the places for { $digit } in { $unit1 }, { $unit2 }, { $unit3 } and { $unit4 }.
link-1 = If { $digit } is not in { OR($from1) }, { $unit1 } has it in { OR($to1) }.
link-2 = Then it is not in { OR($from2) }, so { $unit2 } has it in { OR($to2) }.
link-3 = Then it is not in { OR($from3) }, so { $unit3 } has it in { OR($to3) }.
link-4 = Then it is not in { OR($from4) }, so { $unit4 } has it in { OR($to4) }.
links-open = Either way it is in { OR($ends) }, so no cell that sees all of those can hold it.
links-ring = That closes a ring. Wherever two of these places share a unit, one of them holds { $digit }, so no other cell there can.

## Unique rectangles and loops. $roof is the cells that have $extras beside the $pair.

deadly = { $cells_marked } can all hold { $pair }. If they held nothing else, the two digits could be swapped, and the puzzle would have a second solution.
deadly-one-cell = So { $roof } holds another digit.
deadly-one-digit = So { $extras } is in { OR($roof) }, and not in a cell that sees them all.
deadly-locked = In { $unit }, { $digit } fits only in { OR($roof) }, so the other of the two cells holds another digit.
deadly-naked = So { OR($roof) } holds { OR($extras) }, and with { $others } uses up { $digits } in { $unit }.
deadly-hidden = So { $roof } hold at most one of { $digits } between them, and in { $unit } the rest need { $others }.

## The bivalue universal grave

grave = Every empty cell has two candidates, apart from { $cells_marked }. Without the extra { $extras } there, every digit would also have just two places in each unit, and such a grid never has exactly one solution.
grave-one-cell = So that cell holds { OR($extras) }.
grave-one-digit = So { $extras } is in one of them, and not in a cell that sees them all.
grave-two-cells = So one of them holds an extra, and the other holds { $digit }, which fits nowhere else in their unit.
grave-subset = So one of them holds an extra, and with { $others } uses up { $digits } in { $unit }.

## Aligned exclusion

aligned = Try every way to fill { $cells_marked }, which all see { $seen_marked }. Some candidates always fail: they repeat a digit in a unit, or leave nothing for { OR($seen) }.

## Chains. A step has one of the first five messages, a line for each chain, and then one of the next five.

test-candidate = Test the { $digit } in { $cell }.
test-both-ways = Test the { $digit } in { $cell } both ways.
follow-loop = Follow a loop from the { $digit } in { $cell }.
try-candidates = Try each candidate of { $cases_marked }.
try-places = Try each place for { $digit } in { $unit }.
chain-refutes = That contradicts the assumption, so it is wrong.
chain-clashes = But { $clash_cell } cannot both be { $clash_digit } and not be { $clash_digit }, so the assumption is wrong.
loop-closes = The loop closes, so either all of this holds, or the opposite of each step does. A candidate that sees its own digit in the loop both ways cannot be true.
both-agree = Both cases end alike.
all-agree = All cases end alike.

# $assumed, $results, $earlier, $next and $ends are statements.
if-alone = If { $assumed }, there is nothing more to show.
if-then = If { $assumed }, then { $results }.
so = { $earlier }, so { $next }
# Lines in notation follow it.
if-branches = If { $assumed }:
if-net = If { $assumed }, a net of { $count } implications shows that { $ends }.
and-also = { $earlier }, and also that { $next }

# These stand in brackets after a statement.
last-candidate = last candidate
last-place = last place in { $unit }
by-technique = by { $technique }

## Patterns under rules

confined-to-unit = So it cannot go anywhere else in { $unit }.
confined = So it cannot go in a cell that sees them all.
confined-through = So it cannot go in a cell that sees them all, counting { $rules }.
unit-subset = In { $unit }, { $cells } can hold only { $digits } between them. So no other cell there can hold one.
hidden-subset-only = So those cells hold nothing else.
group-subset = { $cells } differ because of { $rule }, and can hold only { $digits } between them. So none of those digits can go in a cell that sees all its places there.
every-filling = Try the ways to fill it, and remember that cells that see each other must differ.
# $claim is one of the next two, which end without a full stop.
required = So { $claim }.
however-filled = However it is filled, { $claim }.
claim-cells = { $cells } must hold { $digits }, and no cell that sees them all can
# $places is a list of the statement `digit-is-in`.
claim-places = { $places ->
    [one] { $places }. No cell that sees all those places can hold it
   *[other] { $places }. No cell that sees all the places of a digit can hold it
}
polarity = Count the digits { $digits } in { $unit }. Low and high digits take turns along { $rules }. So { $cells } hold at least { $least } of those { $count } digits, and a candidate that would need too many is impossible.

## Sums. An $equation is such as r1c1 + r1c2 = 9. $ways is a list such as 3+9 and 4+8.

sum-by-rules = By { $rules }, { $equation }.
sum-now = With the digits placed, { $equation }.
sum-ways = That can only be { OR($ways) }.
total-one-cell = { CAP($rule) } has only one cell.
total-last-cell = { CAP($rule) } has { $made } so far, so its last cell is { $equation }.
total-ways = { CAP($rule) } can only be { OR($ways) }.
total-needs = { CAP($rule) } needs { $rest } from { $cells }.
total-needs-more = { CAP($rule) } needs { $rest } more from { $cells }.
total-needs-more-ways = { CAP($rule) } needs { $rest } more from { $cells }, which can only be { OR($ways) }.
sum-least = { $side } is at least { $total }.
sum-greatest = { $side } is at most { $total }.
sum-room = Those limits hold because cells in one unit differ. No candidate may push one side past the limit of the other.

## The rule of 45. $units is whole rows, columns or regions, and $whole their total. $cages is such as 12+15 = 27.

innies-total = { $units ->
    [one] { CAP($units) } adds up to { $whole }, and the cages inside it to { $cages }.
   *[other] { CAP($units) } add up to { $whole }, and the cages inside them to { $cages }.
}
outies-total = { $units ->
    [one] { CAP($units) } adds up to { $whole }, and the cages that cover it to { $cages }.
   *[other] { CAP($units) } add up to { $whole }, and the cages that cover them to { $cages }.
}
both-total = { $units ->
    [one] { CAP($units) } adds up to { $whole }. Cages that add up to { $cages } cover it without { $innies }, and with { $outies }. So { $equation }.
   *[other] { CAP($units) } add up to { $whole }. Cages that add up to { $cages } cover them without { $innies }, and with { $outies }. So { $equation }.
}
# $cells is one of the next two, and $equation such as 45 - 38 = 7.
leftover-total = { $count ->
    [one] So { $cells } is { $equation }.
   *[other] So { $cells } make { $equation }.
}
the-innies = { $cells ->
    [one] the innie { $cells }
   *[other] the innies { $cells }
}
the-outies = { $cells ->
    [one] the outie { $cells }
   *[other] the outies { $cells }
}
by-innies = { $equation }, by the innies of { $units }
by-outies = { $equation }, by the outies of { $units }
by-both = { $equation }, by the innies and outies of { $units }

## What a clue allows. Each follows the sentence of its rule. $top is the highest digit.

sandwich-together = The 1 and the { $top } must be side by side.
# $lengths is how many cells lie between the two, and $most the greatest of those numbers.
sandwich-apart = { $most ->
    [one] The 1 and the { $top } must be { OR($lengths) } cell apart.
   *[other] The 1 and the { $top } must be { OR($lengths) } cells apart.
}
sandwich-apart-ways = { $most ->
    [one] The 1 and the { $top } must be { OR($lengths) } cell apart, with { OR($ways) } between them.
   *[other] The 1 and the { $top } must be { OR($lengths) } cells apart, with { OR($ways) } between them.
}
x-sum-first = So { $cell } can only be { OR($digits) }.
x-sum-ways = So { $cell } can only be { OR($digits) }, and the sum is { OR($ways) }.
skyscraper-first = So the { $top } comes first.
skyscraper-before = { $count ->
    [one] So only the first digit is seen before the { $top }.
   *[other] So exactly { $count } digits are seen before the { $top }.
}
skyscraper-before-places = { $count ->
    [one] So only the first digit is seen before the { $top }, which is in { OR($cells) }.
   *[other] So exactly { $count } digits are seen before the { $top }, which is in { OR($cells) }.
}
room-counts = So the digit in { $cell } must count to a cell that can hold { $digit }.
room-places = So { $cell } is { OR($digits) }, and the { $digit } is in { OR($cells) }.
quad-room = So { $cells } must have room for { $digits }.
between-ends = Its ends are { $cells }, so the line must fit between { $low } and { $high }.
lockout-ends = Its ends are { $cells }, and they must leave room outside their range.

## Contradictions. $assumed, $result and $clash are statements.

clash-at-once = If { $assumed }, then { $clash }.
clash-after-one = If { $assumed }, then { $result }. But then { $clash }.
clash-summary = If { $assumed }, { $count } further results follow, until { $clash }.
# A line for each result stands between these two.
clash-list = If { $assumed }, each of these follows from those above it:
clash-list-end = But then { $clash }.

no-candidate = { $cell } has no candidate left ({ $cause })
both-are = { $first } and { $second } are both { $digit }
no-place = { $digit } has no place in { $unit }
# $sum is one of by-innies, by-outies and by-both.
no-candidates-make = no candidates can make { $sum }
cannot-be-made = { $rule } cannot be made
no-digits-fit = no digits fit { $rule }

# These stand in brackets after a statement, as the name of a rule may.
by-pattern = by a pattern
by-contradiction = by contradiction
its-last-candidate = its last candidate
its-last-place = its last place in { $unit }
places-of = the places of { $digits } in { $unit }
subset-in = the naked subset { $cells } in { $unit }
subset-of = the naked subset { $cells } of { $rule }
needed-for = needed for { $rule }
# $cause is its-last-place, and $rule what took the other places.
cause-after = { $cause }, after { $rule }

## Each technique's name, as it follows "The technique is", and its lesson in one sentence of at most 80
## letters. $total is the sum of a row: 45 at 9x9.

technique-full-house = full house
    .summary = The last empty cell of a unit.
technique-hidden-single = hidden single
    .summary = A digit has one place in a unit.
technique-direct-pointing = direct pointing
    .summary = A box confines a digit to one line, which leaves a hidden single.
technique-direct-claiming = direct claiming
    .summary = A line confines a digit to one box, which leaves a hidden single.
technique-direct-hidden-pair = direct hidden pair
    .summary = Two digits fill two cells of a unit, which leaves a hidden single.
technique-naked-single = naked single
    .summary = A cell has one candidate.
technique-direct-hidden-triple = direct hidden triple
    .summary = Three digits fill three cells of a unit, which leaves a hidden single.
technique-pointing = pointing
    .summary = A digit's places in a box all lie in one line.
technique-claiming = claiming
    .summary = A digit's places in a line all lie in one box.
technique-naked-pair = naked pair
    .summary = Two cells of a unit have two digits between them.
technique-x-wing = X-wing
    .summary = A digit's places in two rows lie in two columns, or the reverse.
technique-hidden-pair = hidden pair
    .summary = Two digits of a unit have two places between them.
technique-naked-triple = naked triple
    .summary = Three cells of a unit have three digits between them.
technique-swordfish = swordfish
    .summary = A digit's places in three rows lie in three columns, or the reverse.
technique-hidden-triple = hidden triple
    .summary = Three digits of a unit have three places between them.
technique-skyscraper = skyscraper
    .summary = Two joined strong links in parallel lines.
technique-kite = two-string kite
    .summary = Two joined strong links in crossing lines.
technique-turbot-fish = turbot fish
    .summary = Two joined strong links, at least one in a box.
technique-grouped-strong-links = grouped strong links
    .summary = Two joined strong links with a group of cells as an end.
technique-xy-wing = XY-wing
    .summary = Three cells with two candidates each force a digit into one of two cells.
technique-xyz-wing = XYZ-wing
    .summary = A digit must lie in a three-candidate cell, or in one of two cells that it sees.
technique-unique-rectangle = unique rectangle
    .summary = Four cells must not be left with two digits that could swap.
technique-unique-loop = unique loop
    .summary = A loop of six or more cells must not be left with two digits that could swap.
technique-naked-quad = naked quad
    .summary = Four cells of a unit have four digits between them.
technique-jellyfish = jellyfish
    .summary = A digit's places in four rows lie in four columns, or the reverse.
technique-hidden-quad = hidden quad
    .summary = Four digits of a unit have four places between them.
technique-three-strong-links = three strong links
    .summary = Three joined strong links of one digit.
technique-wxyz-wing = WXYZ-wing
    .summary = Four cells share four candidates, and a certain digit must lie among them.
technique-bug = BUG (bivalue universal grave)
    .summary = The grid must not be left with two candidates everywhere.
technique-four-strong-links = four strong links
    .summary = Four joined strong links of one digit.
technique-vwxyz-wing = VWXYZ-wing
    .summary = Five cells share five candidates, and a certain digit must lie among them.
technique-aligned-pair-exclusion = aligned pair exclusion
    .summary = A candidate fits no valid way to fill two cells.
technique-uvwxyz-wing = UVWXYZ-wing
    .summary = Six cells share six candidates, and a certain digit must lie among them.
technique-x-cycle = X-cycle
    .summary = A loop of implications on one digit.
technique-y-cycle = Y-cycle
    .summary = A loop of implications through cells with two candidates.
technique-x-chain = X-chain
    .summary = A chain on one digit leads from a candidate to its own denial.
technique-mixed-cycle = mixed cycle
    .summary = A loop of implications through both cells and units.
technique-forcing-chain = forcing chain
    .summary = A chain through cells and units shows that a candidate rules itself out.
technique-tuvwxyz-wing = TUVWXYZ-wing
    .summary = Seven cells share seven candidates, and a certain digit must lie among them.
technique-aligned-triple-exclusion = aligned triple exclusion
    .summary = A candidate fits no valid way to fill three cells.
technique-nishio = Nishio
    .summary = Assuming a digit leads to a contradiction among the places of that digit.
technique-cell-chains = cell forcing chains
    .summary = Every candidate of a cell leads to one result.
technique-unit-chains = unit forcing chains
    .summary = Every place of a digit in a unit leads to one result.
technique-dynamic-chains = dynamic forcing chains
    .summary = Branching chains, which build on their own removals.
technique-dynamic-chains-plus = dynamic forcing chains with patterns
    .summary = Branching chains with locked candidates, pairs and X-wings inside.
technique-nested-chains = nested forcing chains
    .summary = Branching chains with other chains inside.
technique-last-of-sum = the last cell of a sum
    .summary = The last empty cell of a cage, an arrow or another sum.
technique-related-pair = matching neighbours
    .summary = A dot, a sign or the lack of one limits a cell by its neighbour.
technique-related-line = the limits of a line
    .summary = A thermometer, another line or a run of signs limits its cells.
technique-cage-combination = cage combinations
    .summary = Only some sets of digits make a cage's total.
technique-sum-limit = the limits of a sum
    .summary = Only some candidates can make an arrow, or a sum whose digits may repeat.
technique-clue-limit = the limits of a clue
    .summary = Only some candidates fit a clue such as a sandwich or a quadruple.
technique-common-peer = common peer
    .summary = A cell sees all the places of a digit in a unit.
technique-required-digit = required digit
    .summary = A cell sees all the places of a digit that a sum or a line must hold.
technique-innies = the rule of { $total }, with innies
    .summary = Whole units, less the cages inside them, leave cells with a known sum.
technique-outies = the rule of { $total }, with outies
    .summary = Cages cover some units, and the cells that stick out have a known sum.
technique-innies-and-outies = the rule of { $total }, with innies and outies
    .summary = Some innies and some outies differ by a known amount.
technique-leftovers = the law of leftovers
    .summary = What regions leave over of some lines equals what they have outside them.
technique-polarity = whisper polarity
    .summary = Low and high digits take turns on a whisper line, and a unit has few of each.
technique-least-and-greatest = the least and greatest of a sum
    .summary = The least that one side of a sum can be is nearly the most that the other can.
technique-large-subset = large subset
    .summary = A naked or hidden subset of five cells or more.
technique-contradiction = contradiction
    .summary = A candidate leads, through the rules, to a clash.
technique-nested-contradiction = nested contradiction
    .summary = A candidate leads to a clash, with other contradictions on the way.
