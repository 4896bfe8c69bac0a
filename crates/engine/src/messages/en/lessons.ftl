### The lessons of the techniques, in Fluent's syntax. Each text is one line with no values in it, or a
### reference to an equal one. A lesson is read alone, so none leans on another. Its summary is in steps.ftl.
###
### The English glossary is `Term::ALL`. The other languages have it here, as term-1 and so on.

## What `ninefold techniques` adds. $command stays as it is.

heading-techniques = Techniques, each with its lowest rating
heading-ruled = For jigsaws, killers and other rules, where the number only orders the steps
heading-notation = Notation
heading-example = Example
label-look-for = Look for:
label-why = Why:
label-gives = Then:
rated = rated { $rating }
rated-from = rated from { $rating }
to-practise = To practise: { $command }
for-lesson = For a lesson with an example: { $command }
for-notation = For the notation: { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = A row, a column or a box with just one empty cell.
    .why = A unit holds every digit once, and only one digit is missing from this one.
    .gives = Place the missing digit in the empty cell.

lesson-hidden-single =
    .look-for = Pick a digit, and a unit that lacks it. Cross out each empty cell of the unit that sees a copy of the digit. Look for just one cell to be left.
    .why = The unit must hold the digit somewhere, and every other cell is ruled out.
    .gives = Place the digit in that cell, even if other digits would fit there too.

lesson-direct-pointing =
    .look-for = A box in which all the places of a digit lie in one line. Cross out the rest of that line. Look for another box that now has one place left for the digit.
    .why = The first box must hold the digit, so the line gets it there. The line cannot hold it twice.
    .gives = Place the digit in the last place of the other box. This needs no pencil marks.

lesson-direct-claiming =
    .look-for = A line in which all the places of a digit lie in one box. Cross out the rest of that box. Look for a parallel line that now has one place left for the digit.
    .why = The first line must hold the digit, so the box gets it there. The box cannot hold it twice.
    .gives = Place the digit in the last place of the other line. On a classic grid, an easier step always finds this digit too.

lesson-direct-hidden-pair =
    .look-for = Two digits that fit only in two cells of a unit. Treat those cells as taken. Look for another digit that now has one place left in the unit.
    .why = The two digits need both cells between them, so no other digit can go there.
    .gives = Place the other digit in its last place. This needs no pencil marks.

lesson-naked-single =
    .look-for = A cell for which every digit but one is ruled out, by its row, its column, its box or earlier steps.
    .why = The cell must hold some digit, and only one is left.
    .gives = Place that digit in the cell.

lesson-direct-hidden-triple =
    .look-for = Three digits that fit only in three cells of a unit. Treat those cells as taken. Look for another digit that now has one place left in the unit.
    .why = The three digits need all three cells between them, so no other digit can go there.
    .gives = Place the other digit in its last place.

lesson-pointing =
    .look-for = A box in which all the places of a digit lie in one row, or in one column.
    .why = The box must hold the digit, so that line gets it inside the box. The line cannot hold it twice.
    .gives = Remove the digit from the cells of the line outside the box.

lesson-claiming =
    .look-for = A row or a column in which all the places of a digit lie in one box.
    .why = The line must hold the digit, so that box gets it on the line. The box cannot hold it twice.
    .gives = Remove the digit from the cells of the box that are not on the line.

lesson-naked-pair =
    .look-for = Two cells of a unit that each have just two candidates, and share both, such as 3 and 7.
    .why = If one cell is 3 the other is 7, and the other way round. Either way the two cells use up both digits.
    .gives = Remove both digits from the other cells of the unit.

lesson-x-wing =
    .look-for = Two rows in which a digit fits only in two columns. Its four places are the corners of a rectangle. Rows and columns may swap roles.
    .why = Each row needs the digit, and the two cannot share a column. So the digit takes two opposite corners, and both columns get it there.
    .gives = Remove the digit from the other cells of the two columns.

lesson-hidden-pair =
    .look-for = Two digits that fit only in two cells of a unit. Other candidates in those cells hide the pattern.
    .why = The unit must hold each of the two digits, and each needs a cell of its own. That fills the two cells.
    .gives = Remove every other candidate from the two cells.

lesson-naked-triple =
    .look-for = Three cells of a unit whose candidates, taken together, are only three digits. A cell need not have them all: 12, 23 and 13 will do.
    .why = The three cells need three different digits, so they use up all of these.
    .gives = Remove the three digits from the other cells of the unit.

lesson-swordfish =
    .look-for = Three rows in which all the places of a digit lie in three columns. A row need not use all three. Rows and columns may swap roles.
    .why = Each row needs the digit, and no two can share a column. So each of the three columns gets the digit in one of these rows.
    .gives = Remove the digit from the other cells of the three columns.

lesson-hidden-triple =
    .look-for = Three digits that fit only in three cells of a unit. Other candidates in those cells hide the pattern. A digit need not fit in all three.
    .why = The unit must hold each of the three digits, and each needs a cell of its own. That fills the three cells.
    .gives = Remove every other candidate from the three cells.

lesson-skyscraper =
    .look-for = Two parallel lines in which a digit has just two places each. Each line is a strong link, and the places are its ends. One end of each lies in one crossing line, so those two see each other.
    .why = The two ends that see each other cannot both hold the digit. Whichever lacks it, the far end of its link must hold it. So at least one far end holds the digit.
    .gives = Remove the digit from every cell that sees both far ends.

lesson-kite =
    .look-for = A row and a column in which a digit has just two places each. Each line is a strong link, and the places are its ends. One end of each lies in one box, so those two see each other.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = A box and another unit in which a digit has just two places each. Each unit is a strong link, and the places are its ends. An end of one link sees an end of the other.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Two units in which the places of a digit fall into two parts, called ends. An end may be a group of cells that share a box and a line. An end of one unit sees all of an end of the other.
    .why = Each unit holds the digit in one of its ends. The two ends that see each other cannot both hold it. So at least one of the two far ends does.
    .gives = Remove the digit from every cell that sees all the cells of both far ends.

lesson-xy-wing =
    .look-for = A cell with two candidates, say 1 and 2, called the pivot. It sees two cells called the pincers. One pincer has just 1 and 3, and the other just 2 and 3.
    .why = If the pivot is 1, the first pincer is 3. If the pivot is 2, the second pincer is 3. Either way a pincer is 3.
    .gives = Remove the digit that the pincers share, here 3, from every cell that sees both pincers.

lesson-xyz-wing =
    .look-for = A cell with three candidates, say 1, 2 and 3, called the pivot. It sees two cells called the pincers. One pincer has just 1 and 3, and the other just 2 and 3.
    .why = If the pivot is 1, the first pincer is 3. If it is 2, the second pincer is 3. Otherwise the pivot is 3 itself.
    .gives = Remove the digit that all three share, here 3, from every cell that sees all three.

lesson-unique-rectangle =
    .look-for = Four empty cells at the corners of a rectangle, in just two boxes, that all have two digits as candidates, say 1 and 2. Only a few corners have extra candidates.
    .why = If the corners held only 1 and 2, the two digits could be swapped, and the puzzle would have two solutions. A proper puzzle has one. So some corner holds an extra digit.
    .gives = If just one corner has extras, remove 1 and 2 from it. If several have, remove any candidate that would leave none of them an extra.

lesson-unique-loop =
    .look-for = A loop of six or more empty cells that all have two digits as candidates, say 1 and 2. Every unit that the loop touches has exactly two of its cells. Only a few of the cells have extra candidates.
    .why = If the loop held only 1 and 2, the two digits could be swapped, and the puzzle would have two solutions. A proper puzzle has one. So some cell of the loop holds an extra digit.
    .gives = If just one cell has extras, remove 1 and 2 from it. If several have, remove any candidate that would leave none of them an extra.

lesson-naked-quad =
    .look-for = Four cells of a unit whose candidates, taken together, are only four digits. A cell need not have them all: 12, 23, 34 and 124 will do.
    .why = The four cells need four different digits, so they use up all of these.
    .gives = Remove the four digits from the other cells of the unit.

lesson-jellyfish =
    .look-for = Four rows in which all the places of a digit lie in four columns. A row need not use all four. Rows and columns may swap roles.
    .why = Each row needs the digit, and no two can share a column. So each of the four columns gets the digit in one of these rows.
    .gives = Remove the digit from the other cells of the four columns.

lesson-hidden-quad =
    .look-for = Four digits that fit only in four cells of a unit. Other candidates in those cells hide the pattern. A digit need not fit in all four.
    .why = The unit must hold each of the four digits, and each needs a cell of its own. That fills the four cells.
    .gives = Remove every other candidate from the four cells.

lesson-three-strong-links =
    .look-for = Three units in which a digit has just two places, or two groups of places. Each unit is a strong link, and the places are its ends. Line them up so that each link ends at a place that sees the start of the next.
    .why = Suppose that the first link does not hold the digit at its start. Then it holds it at its end, so the next link does not hold it at its start, and so on. So the digit is at the very start or at the very end.
    .gives = Remove the digit from every cell that sees both. If those two see each other, the links form a ring, and the digit also leaves the cells that see both sides of any joint.

lesson-wxyz-wing =
    .look-for = Three cells of one unit that have four digits between them. Outside the unit, find a cell with just two of those digits, say 1 and 2. It must see each of the three cells that can be 1.
    .why = If the outside cell is not 2, it is 1. Then the three cells lose the 1 and have just three digits left, so they need them all, the 2 too. Either way one of the four cells is 2.
    .gives = Remove that digit, here 2, from every cell that sees all its places among the four. If the outside cell sees all the 2s too, this holds for each of the four digits.

lesson-bug =
    .look-for = A board on which every empty cell has two candidates, apart from one or a few with more. In those, find the extra candidate: the digit that has three places in the row, the column and the box. BUG stands for bivalue universal grave.
    .why = Without the extras, each cell would have two candidates and each digit two places in a unit. From any solution of such a board, taking the other candidate in every cell makes a second one. A proper puzzle has just one, so an extra is true.
    .gives = If just one cell has an extra, remove its other candidates. If several have, remove any candidate that would rule out all the extras.

lesson-four-strong-links =
    .look-for = Four units in which a digit has just two places, or two groups of places. Each unit is a strong link, and the places are its ends. Line them up so that each link ends at a place that sees the start of the next.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Four cells of one unit that have five digits between them. Outside the unit, find a cell with just two of those digits, say 1 and 2. It must see each of the four cells that can be 1.
    .why = If the outside cell is not 2, it is 1. Then the four cells lose the 1 and have just four digits left, so they need them all, the 2 too. Either way one of the five cells is 2.
    .gives = Remove that digit, here 2, from every cell that sees all its places among the five. If the outside cell sees all the 2s too, this holds for each of the five digits.

lesson-aligned-pair-exclusion =
    .look-for = Two cells that both see some cells with two candidates. List every way to fill the two.
    .why = A way is impossible if it repeats a digit in a unit. It is also impossible if it uses both candidates of a cell that sees the two, because that cell would have nothing left.
    .gives = Remove each candidate of the two cells that appears only in impossible ways.

lesson-uvwxyz-wing =
    .look-for = Five cells of one unit that have six digits between them. Outside the unit, find a cell with just two of those digits, say 1 and 2. It must see each of the five cells that can be 1.
    .why = If the outside cell is not 2, it is 1. Then the five cells lose the 1 and have just five digits left, so they need them all, the 2 too. Either way one of the six cells is 2.
    .gives = Remove that digit, here 2, from every cell that sees all its places among the six. If the outside cell sees all the 2s too, this holds for each of the six digits.

lesson-x-cycle =
    .look-for = Assume that a cell holds a digit. A cell that it sees then lacks the digit. If that leaves a unit one place, the digit goes there. Go on with this digit alone, until you come back to the first cell and find that it holds the digit.
    .why = Round the loop, true and false take turns. If the first candidate is false instead, the loop runs backwards and every statement is reversed. So of any two neighbours in the loop, exactly one is true.
    .gives = Remove the digit from each cell outside the loop that sees two neighbours in it.

lesson-y-cycle =
    .look-for = A ring of cells with two candidates each, in which each cell sees the next. Assume a digit in one. The next loses that digit and takes its other one, and so on, until the first cell is forced to be what you assumed.
    .why = If the first cell takes its other digit, the ring is forced in the opposite direction. Either way, the digit that two neighbours pass on is in one of them.
    .gives = Remove that digit from each other cell that sees both neighbours.

lesson-x-chain =
    .look-for = Assume that a cell holds a digit. A cell that it sees then lacks the digit. If that leaves a unit one place, the digit goes there. Go on with this digit alone, until it lands in a cell that sees the first.
    .why = Two cells that see each other cannot both hold the digit. So the assumption is wrong.
    .gives = Remove the digit from the first cell.

lesson-mixed-cycle =
    .look-for = Assume a candidate, and find another that it rules out. If that leaves a cell one candidate, or a digit one place in a unit, that one is true. Go on until you come back to the first candidate and find it true.
    .why = { lesson-x-cycle.why }
    .gives = Remove a digit from each cell outside the loop that sees two neighbours with that digit.

lesson-forcing-chain =
    .look-for = Assume a candidate, and find another that it rules out. If that leaves a cell one candidate, or a digit one place in a unit, that one is true. Go on in a single line, until something rules out the first candidate. In a puzzle with extra rules, a dot, a line or a cage can give a link too.
    .why = Each link follows from the one before. A candidate that would rule itself out cannot be true.
    .gives = Remove the candidate that you assumed.

lesson-tuvwxyz-wing =
    .look-for = Six cells of one unit that have seven digits between them. Outside the unit, find a cell with just two of those digits, say 1 and 2. It must see each of the six cells that can be 1.
    .why = If the outside cell is not 2, it is 1. Then the six cells lose the 1 and have just six digits left, so they need them all, the 2 too. Either way one of the seven cells is 2.
    .gives = Remove that digit, here 2, from every cell that sees all its places among the seven. If the outside cell sees all the 2s too, this holds for each of the seven digits.

lesson-aligned-triple-exclusion =
    .look-for = Three cells that all see some cells with two or three candidates. List every way to fill the three.
    .why = A way is impossible if it repeats a digit in a unit. It is also impossible if it uses all the candidates of a cell that sees the three, because that cell would have nothing left.
    .gives = Remove each candidate of the three cells that appears only in impossible ways.

lesson-nishio =
    .look-for = Assume that a cell holds a digit, and look at that digit alone. Cross out the places that the cell sees. Wherever a unit has one place left, put the digit there and cross out again. Look for a clash, such as a unit with no place left.
    .why = Every unit needs the digit exactly once. An assumption that makes this impossible is wrong.
    .gives = Remove the digit from the first cell. If you assumed instead that the cell lacks the digit, place it there.

lesson-cell-chains =
    .look-for = A cell with a few candidates. Assume each in turn, and follow a chain of forced results from it. Look for a result that all the chains reach. In a puzzle with extra rules, a dot, a line or a cage can give a link too.
    .why = The cell must hold one of its candidates. Whichever it is, the result follows.
    .gives = Place or remove what the chains agree on. The first cell may stay open.

lesson-unit-chains =
    .look-for = A digit with a few places in a unit. Assume each place in turn, and follow a chain of forced results from it. Look for a result that all the chains reach. In a puzzle with extra rules, a dot, a line or a cage can give a link too.
    .why = The unit must hold the digit in one of those places. Whichever it is, the result follows.
    .gives = Place or remove what the chains agree on. The first digit may stay open.

lesson-dynamic-chains =
    .look-for = Assume that a candidate is true, or that it is false. Follow the singles that result, and remember every candidate that falls on the way. A later result may need several earlier ones together, so the chain branches like a net.
    .why = Everything on the way follows from the assumption. So an assumption that ends in a clash is wrong. And if a set of assumptions covers every case, a result that they all reach is true.
    .gives = Take the opposite of an assumption that clashes, or the result that all the cases share.

lesson-dynamic-chains-plus =
    .look-for = Assume that a candidate is true, or that it is false. Follow the singles that result, and remember every candidate that falls on the way. Where singles run out, go on with pointing, claiming, pairs and X-wings.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Assume that a candidate is true, or that it is false, and follow what results. Where that stalls, make a second assumption inside the first, and remove a candidate by a chain of its own. Then go on. Only the very hardest puzzles need this.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = A sum with one empty cell. In a killer, a cage is an outlined group of cells whose digits differ and add up to its total.
    .why = Only one digit makes the sum come out right. If a cage of 12 already holds 3 and 4, its last cell is 5.
    .gives = Place that digit in the empty cell.

lesson-related-pair =
    .look-for = Two neighbours with a rule between them. A white dot means that they differ by 1, and a black dot that one is double the other. An X adds up to 10, a V to 5, and a sign points at the smaller. Where all such marks are given, a missing one is a rule too.
    .why = A candidate needs a partner in the other cell that keeps the rule. Beside a black dot, 5, 7 and 9 never have one.
    .gives = Remove each candidate that has no partner.

lesson-related-line =
    .look-for = A line with a rule. Digits rise from the bulb of a thermometer. A renban line holds a run of consecutive digits in any order. Neighbours on a whisper line differ by at least 5. A palindrome reads alike from both ends.
    .why = Each cell must leave room for the rest of the line. The third cell of a thermometer has two smaller digits before it, so it is at least 3. Cells of the line that see each other must also differ.
    .gives = Remove each candidate with which the line cannot be completed.

lesson-cage-combination =
    .look-for = A cage, which is an outlined group of cells whose digits differ and add up to its total. List the sets of digits that make the total and fit the candidates. Very low and very high totals have the fewest.
    .why = The cage must hold one of those sets. Two cells that make 17 can only be 8 and 9.
    .gives = Remove from the cage's cells each candidate that no set can use there.

lesson-sum-limit =
    .look-for = An arrow, whose digits add up to the digit in its circle, or another sum whose digits may repeat. Work out how small and how large each part can be.
    .why = Both sides must come out equal. An arrow of three cells in one row is at least 1+2+3, so its circle is at least 6.
    .gives = Remove each candidate with which the sum cannot be made.

lesson-clue-limit =
    .look-for = A clue that speaks of several cells at once, such as a sandwich, which is the sum of the digits between the 1 and the 9 of a row. List the ways in which its cells could still be filled.
    .why = One of those ways is the right one. A sandwich of 35 needs all of 2 to 8, so the 1 and the 9 are at the ends.
    .gives = Remove each candidate that is in none of the ways.

lesson-common-peer =
    .look-for = A digit with few places in a unit, and a cell outside the unit that sees them all. It may see some through an extra rule, such as a cage or a knight's move.
    .why = The unit must hold the digit in one of those places. Whichever it is, the outside cell sees it.
    .gives = Remove the digit from the outside cell.

lesson-required-digit =
    .look-for = A cage, another sum or a line in which every possible set of digits has one digit in common. Three cells of a cage that make 8 are 1+2+5 or 1+3+4, so they hold a 1. A renban line of five cells always holds a 5.
    .why = That digit must be in one of its places in the sum or the line, whichever set is right.
    .gives = Remove the digit from every cell that sees all those places.

lesson-innies =
    .look-for = A unit, or several together, that is nearly filled by cages lying wholly inside it. The cells left over are the innies.
    .why = A unit holds 1 to 9, which add up to 45. This is the rule of 45. If the cages inside a box make 38, its innies make 7.
    .gives = Place a lone innie. If there are several, remove each candidate that cannot make their sum.

lesson-outies =
    .look-for = Cages that cover a unit, or several together, and stick out by a few cells. Those cells are the outies.
    .why = A unit holds 1 to 9, which add up to 45. This is the rule of 45. If the cages that cover a box make 52, its outies make 7.
    .gives = Place a lone outie. If there are several, remove each candidate that cannot make their sum.

lesson-innies-and-outies =
    .look-for = Cages that nearly match a unit, or several together. The cells of the unit that they miss are the innies. Their cells outside the unit are the outies.
    .why = A unit holds 1 to 9, which add up to 45. The cages add up to that, less the innies, plus the outies. If they make 48, the outies are 3 more than the innies.
    .gives = Remove each candidate that cannot make the difference. If just one of the cells is empty, place its digit.

lesson-leftovers =
    .look-for = In a jigsaw, some rows, and as many regions that nearly cover them. A few cells of the rows lie outside those regions, and as many cells of the regions stick out of the rows. Columns work too.
    .why = The rows hold each digit as often as the regions do. Take away the cells that both have, and the two groups that are left must hold equal digits.
    .gives = Remove from each group the digits that the other cannot hold. A digit that one group has must appear in the other.

lesson-polarity =
    .look-for = A unit with several cells of whisper lines. Call 1 to 4 low, and 6 to 9 high. Count how many low digits the unit's cells need, whichever way each line runs. Then count the high ones.
    .why = Neighbours on a whisper line differ by at least 5, so one is low and the other high. A unit has only four low digits, and four high ones.
    .gives = If one way for a line needs too many, take the other. If all four are needed, remove them from the unit's other cells.

lesson-least-and-greatest =
    .look-for = A long sum, or two sums with cells in one unit. Add up the smallest different digits that one side can hold, and the largest that the other side can.
    .why = Both sides must come out equal. If two arrows have five cells in one box, those make at least 1+2+3+4+5 = 15, so each circle is at least 6.
    .gives = Remove each candidate that would make the small side too large, or the large side too small.

lesson-large-subset =
    .look-for = Five or more cells of a unit or a cage that have only as many digits between them as there are cells. Or look for five or more digits that have only that many places in a unit. It matters on very large grids, and in large cages.
    .why = The cells all differ, so the cells and the digits pair off with none to spare.
    .gives = Remove those digits from the cells that see all their places. If you started from the digits, remove the cells' other candidates instead.

lesson-contradiction =
    .look-for = In a puzzle with extra rules, assume a candidate, best in a cell that has few. Go on with singles, subsets and the puzzle's own rules. Look for a clash: a cell with no candidate, a digit with no place, or a sum that cannot be made.
    .why = Everything on the way follows from the assumption. The solution has no clash, so the assumption is wrong.
    .gives = Remove the candidate that you assumed, and undo all that followed from it.

lesson-nested-contradiction =
    .look-for = In a puzzle with extra rules, assume a candidate and follow what results. Where that stalls, make a second assumption inside the first. If that one clashes, remove its candidate and go on, until the first assumption clashes too.
    .why = Each inner removal holds as long as the first assumption does. So the final clash follows from the first assumption alone, and it is wrong.
    .gives = Remove the candidate that you assumed first, and undo all that followed from it.
