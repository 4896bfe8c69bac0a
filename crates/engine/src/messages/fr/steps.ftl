### French. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = La somme des chiffres d’une flèche est égale au chiffre de son cercle.
rule-arrow-numbered = La somme des chiffres d’une flèche partant d’un ovale est égale au nombre à { $number } chiffres qu’il contient, lu de gauche à droite ou de haut en bas.
rule-cage = Aucun chiffre ne se répète dans une cage, et le nombre inscrit dans son coin est la somme de ses chiffres.
rule-anti-knight = Deux cases séparées par un saut de cavalier contiennent des chiffres différents.
rule-anti-king = Deux cases qui se touchent par un coin contiennent des chiffres différents.
rule-entropic = Sur un trait à triangles (entropique), trois cases qui se suivent contiennent toujours un chiffre du tiers bas, un du tiers moyen et un du tiers haut.
rule-modular = Sur un trait à petits carrés (modulaire), 3 chiffres qui se suivent ont toujours des restes différents dans la division par 3.
rule-modular-numbered = Sur un trait à petits carrés marqué { $number }, { $number } chiffres qui se suivent ont toujours des restes différents dans la division par { $number }.
rule-diagonal-up = Aucun chiffre ne se répète sur une diagonale marquée.
rule-diagonal-down = Aucun chiffre ne se répète sur une diagonale marquée.
rule-disjoint = Aucun chiffre n’occupe la même place dans deux blocs.
rule-double-arrow = Les chiffres d’un trait à deux pointes de flèche ont la même somme que ceux de ses deux cercles.
rule-palindrome = Un trait gris uni (palindrome) se lit de la même façon dans les deux sens.
rule-clone = Les zones grisées portant la même lettre (clones) ont les mêmes chiffres aux mêmes places.
rule-index-column = Un chiffre avec une double flèche horizontale indique dans quelle colonne de sa ligne se trouve le numéro de sa propre colonne.
rule-index-row = Un chiffre avec une double flèche verticale indique dans quelle ligne de sa colonne se trouve le numéro de sa propre ligne.
rule-white = Deux chiffres reliés par un point blanc diffèrent de 1.
rule-white-numbered = Deux chiffres reliés par un point blanc marqué { $number } diffèrent de { $number }.
rule-black = Si deux chiffres sont reliés par un point noir, l’un est le double de l’autre.
rule-black-numbered = Si deux chiffres sont reliés par un point noir marqué { $number }, l’un vaut { $number } fois l’autre.
rule-all-white = Sans point entre elles, deux cases voisines par un côté ont des chiffres qui ne diffèrent pas de 1.
rule-all-white-numbered = Sans point entre elles, deux cases voisines par un côté ont des chiffres qui ne diffèrent pas de { $number }.
rule-all-black = Sans point entre elles, deux cases voisines par un côté ont des chiffres dont aucun n’est le double de l’autre.
rule-all-black-numbered = Sans point entre elles, deux cases voisines par un côté ont des chiffres dont aucun ne vaut { $number } fois l’autre.
rule-marks = Une case portant de petits chiffres contient l’un d’eux.
rule-odd = Une case avec un cercle gris contient un chiffre impair.
rule-even = Une case avec un carré gris contient un chiffre pair.
rule-numbered-room = Un nombre dans un losange hors de la grille (chambre numérotée) est le chiffre en position X à partir de là, X étant le premier chiffre.
rule-quad = Les chiffres d’un petit cercle figurent tous dans les quatre cases qui l’entourent.
rule-between = Les chiffres d’un trait simple reliant deux cercles sont strictement compris entre ceux des cercles.
rule-lockout = Les chiffres de deux losanges reliés diffèrent d’au moins 4. Chaque chiffre de leur trait est plus grand que les deux ou plus petit que les deux.
rule-lockout-numbered = Les chiffres de deux losanges reliés marqués { $number } diffèrent d’au moins { $number }. Chaque chiffre de leur trait est plus grand que les deux ou plus petit que les deux.
rule-region-sum = Les bords épais coupent un large trait en tirets (somme par région) en tronçons de même somme.
rule-renban = Un trait double (renban) porte une suite de chiffres consécutifs, dans n’importe quel ordre.
rule-sandwich = Un nombre sans cadre à côté d’une ligne ou d’une colonne (sandwich) est la somme des chiffres placés entre son plus petit et son plus grand chiffre.
rule-skyscraper = Un nombre dans un carré hors de la grille (gratte-ciel) compte les chiffres visibles de là. Un chiffre cache tous les plus petits derrière lui.
rule-sum = Le nombre d’un trait pointillé est la somme de ses chiffres, qui peuvent se répéter.
rule-thermo = Les chiffres d’un thermomètre augmentent à partir de son réservoir.
rule-less = Un signe entre deux cases pointe vers le plus petit chiffre.
rule-whisper = Sur un zigzag (ligne de murmures), chaque chiffre diffère du suivant d’au moins 5.
rule-whisper-numbered = Sur un zigzag marqué { $number }, chaque chiffre diffère du suivant d’au moins { $number }.
rule-x-sum = Un nombre dans un cercle hors de la grille (somme X) est la somme des X premiers chiffres à partir de là, X étant le premier chiffre.
rule-x = Deux chiffres reliés par un X ont pour somme 10.
rule-v = Deux chiffres reliés par un V ont pour somme 5.
rule-all-xv = Sans X ni V entre elles, deux cases voisines par un côté n’ont pour somme ni 10 ni 5.
rule-zipper = Sur un trait barré de petits traits (fermeture éclair), les paires de chiffres à égale distance du milieu ont toutes la même somme. Un chiffre au milieu est cette somme.

## The noun of each kind of rule

noun-arrow = la flèche
noun-cage = la cage
noun-anti-knight = un saut de cavalier
noun-anti-king = un pas de roi
noun-entropic = le trait entropique
noun-modular = le trait modulaire
noun-diagonal-up = la diagonale montante
noun-diagonal-down = la diagonale descendante
noun-disjoint = le groupe disjoint
noun-double-arrow = le trait à deux pointes de flèche
noun-palindrome = le palindrome
noun-clone = le clone
noun-index-column = la double flèche horizontale
noun-index-row = la double flèche verticale
noun-white = le point blanc
noun-black = le point noir
noun-all-white = une absence de point blanc
noun-all-black = une absence de point noir
noun-marks = la liste de petits chiffres
noun-odd = le cercle gris
noun-even = le carré gris
noun-numbered-room = la chambre numérotée
noun-quad = le quadruplet
noun-between = le trait entre deux cercles
noun-lockout = le trait entre deux losanges
noun-region-sum = le trait de somme par région
noun-renban = le trait renban
noun-sandwich = le sandwich
noun-skyscraper = l’indice gratte-ciel
noun-sum = la somme
noun-thermo = le thermomètre
noun-less = le signe
noun-whisper = la ligne de murmures
noun-x-sum = la somme X
noun-x = le X
noun-v = le V
noun-all-xv = une absence de X ou de V
noun-zipper = la fermeture éclair

## Grammar

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
range = { $first } à { $last }
contractions = de le = du; de les = des; à le = au; à les = aux; en la = dans la; qu’en la = que dans la

## Places

rows = { $numbers ->
    [one] la ligne { $numbers }
   *[other] les lignes { $numbers }
}
columns = { $numbers ->
    [one] la colonne { $numbers }
   *[other] les colonnes { $numbers }
}
boxes = { $numbers ->
    [one] le bloc { $numbers }
   *[other] les blocs { $numbers }
}
regions-of = { $cells ->
    [one] la zone de { $cells }
   *[other] les zones de { $cells }
}
box-of = le bloc de { $cell }
diagonal-from = la diagonale partant de { $cell }
window-at = la zone grisée en { $cell }
spelled-cell = la case en ligne { $row }, colonne { $column }
region-starting = la zone qui commence en { $cell }
diagonal-starting = la diagonale qui commence en { $cell }

in-grid = { $lines } ({ $grid })
grid-top-left = grille en haut à gauche
grid-top = grille du haut
grid-top-right = grille en haut à droite
grid-left = grille de gauche
grid-centre = grille centrale
grid-right = grille de droite
grid-bottom-left = grille en bas à gauche
grid-bottom = grille du bas
grid-bottom-right = grille en bas à droite

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } en { $cell }
the-rule-of = { $noun } de { $cell }
the-rule-there = { $noun } qui s’y trouve
the-rule-between = { $noun } entre { $first } et { $second }
the-numbered-rule-at = { $noun } de { $number } en { $cell }
the-clue-left = { $noun } de { $number } à gauche de la ligne { $line }
the-clue-right = { $noun } de { $number } à droite de la ligne { $line }
the-clue-above = { $noun } de { $number } au-dessus de la colonne { $line }
the-clue-below = { $noun } de { $number } au-dessous de la colonne { $line }
a-rule-beside = { $noun } à côté de { $cell }
by-signs = { $count ->
    [one] d’après le signe, { $run }
   *[other] d’après les signes, { $run }
}
by-thermometers = { $count ->
    [one] d’après le thermomètre, { $run }
   *[other] d’après les thermomètres, { $run }
}

## Hints

look-in = Cherchez dans { $place }.
look-at = Observez { $rule }.
technique-is = Technique : { $name }.
after-steps = { $count ->
    [one] Après une autre étape : { $pattern }
   *[other] Après { $count } autres étapes : { $pattern }
}
wrong-count = { $count ->
    [one] Un chiffre inscrit est faux.
   *[other] { $count } chiffres inscrits sont faux.
}
wrong-place = Vérifiez { $rows }.
wrong-entry = le { $digit } en { $cell }
wrong-entries = { $entries ->
    [one] { CAP($entries) } est faux.
   *[other] { CAP($entries) } sont faux.
}
unmarked = Une annotation juste a été effacée.
unmarked-place = Vérifiez les annotations dans { $rows }.
unmarked-cells = Le bon chiffre manque dans les annotations de { $cells }.
solved = La grille est résolue.
other-geometry = La grille de jeu n’a pas la même taille ou la même variante que la grille de départ.

## What the commands add

then = Ensuite
more-steps = { $count ->
    [one] Il faut ensuite 1 étape de plus ({ $techniques }) pour remplir { $cell }.
   *[other] Il faut ensuite { $count } étapes de plus ({ $techniques }) pour remplir { $cell }.
}
more-steps-unfinished = { $count ->
    [one] Vient ensuite 1 étape de plus ({ $techniques }), et le budget s’épuise avant qu’une case soit remplie.
   *[other] Viennent ensuite { $count } étapes de plus ({ $techniques }), et le budget s’épuise avant qu’une case soit remplie.
}
summed-up = --full détaille ce qui est résumé ici.
already-full = La grille est déjà remplie.
draft-solved = Les étapes remplissent la grille, donc le brouillon a une seule solution.
draft-stops = { $count ->
    [one] La logique s’arrête ici, avec 1 case vide.
   *[other] La logique s’arrête ici, avec { $count } cases vides.
}
draft-needs-more = Chaque candidat restant figure dans une solution, donc seuls d’autres indices ou d’autres règles permettent d’avancer.
draft-too-deep = { $count ->
    [one] 1 candidat restant ne figure dans aucune solution, mais aucune étape ne le montre.
   *[other] { $count } candidats restants ne figurent dans aucune solution, mais aucune étape ne le montre.
}
solved-in = { $count ->
    [one] Grille résolue en 1 étape.
   *[other] Grille résolue en { $count } étapes.
}
rating-is = Cote { $rating } ({ $technique }).
hardest-is = Technique la plus difficile : { $technique }.

## Results

place = placez le { $digit } en { $cell }
place-last = il ne reste que le { $digit } pour { $cell }. Placez le { $digit } en { $cell }
remove = retirez { $clauses }
remove-clause = { $digits ->
    [one] le { $digits } de { $cells }
   *[other] les chiffres { $digits } de { $cells }
}
keep = gardez { $clauses }
keep-clause = { $digits ->
    [one] seulement le { $digits } en { $cells }
   *[other] seulement les chiffres { $digits } en { $cells }
}
result = { CAP($result) }.
result-since = Comme { $premises }, { $result }.
result-by-candidates = Compte tenu des candidats de ces cases, { $result }.

## Statements

cells-are = { $cells ->
    [one] { $cells } vaut { OR($digits) }
   *[other] { $cells } valent { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } ne peut pas valoir { OR($digits) }
   *[other] { $cells } ne peuvent pas valoir { OR($digits) }
}
cells-are-not = { $cells ->
    [one] { $cells } ne vaut pas { OR($digits) }
   *[other] { $cells } ne valent pas { OR($digits) }
}
digit-is-in = le { $digit } est en { OR($cells) }

## Singles

full-house = Dans { $unit }, { $cell } est la dernière case vide.
full-house-digit = Il n’y manque que le { $digit }.
hidden-single = Dans { $unit }, le { $digit } n’a plus qu’une place.
naked-single = Il ne reste qu’un candidat en { $cell }.
blocks-all = { $cells ->
    [one] Le { $digit } en { $cells } bloque les autres cases vides.
   *[other] Les { $digit } en { $cells } bloquent les autres cases vides.
}
blocks-some = { $cells ->
    [one] Le { $digit } en { $cells } bloque une partie des autres cases vides.
   *[other] Les { $digit } en { $cells } bloquent une partie des autres cases vides.
}
ruled-out-of = Le { $digit } a déjà été exclu de { $cells }.
units-have = { CAP($clauses) }.
its-row-has = sa ligne contient { $digits }
its-column-has = sa colonne contient { $digits }
its-box-has = son bloc contient { $digits }
its-region-has = sa zone contient { $digits }
its-diagonal-has = sa diagonale contient { $digits }
ruled-out = { $digits ->
    [one] Le { $digits } a déjà été exclu.
   *[other] Les chiffres { $digits } ont déjà été exclus.
}
kept-out = { $digits ->
    [one] Le { $digits } est exclu de { $cells } par { $cause }.
   *[other] Les chiffres { $digits } sont exclus de { $cells } par { $cause }.
}
move-from = { $move } depuis { $cell }
rule-with-digit = { $rule }, qui le contient déjà en { $cell }

## Locked candidates, subsets and fish

fits-only = Dans { $base }, le { $digits } ne peut aller qu’en { OR($cells) }.
locked = Ces cases sont toutes dans { $cover }, où le { $digits } ne peut donc aller nulle part ailleurs.
locked-leaves = Dans { $unit }, il ne lui reste alors que { $cell }.
fish = Dans { $base }, le { $digits } ne peut aller qu’en { $cells }. Chacune de ces rangées a besoin d’un { $digits }, et ensemble elles épuisent les { $digits } dans { $cover }, où ce chiffre ne peut donc aller nulle part ailleurs.
hidden-subset = Dans { $base }, les chiffres { $digits } ne peuvent aller qu’en { $cells }.
hidden-subset-clears = Ils ont besoin de toutes ces cases, donc aucun autre chiffre ne peut y aller.
hidden-subset-leaves = Ils ont besoin de toutes ces cases, ce qui ne laisse que { $cell } pour le { $digit }.
naked-subset = Dans { $base }, { $cells_marked } ne peuvent contenir que les chiffres { $digits }. Ces cases ont besoin de tous ces chiffres, donc aucune autre case de l’unité ne peut en contenir un.
leftovers = Comparez { $lines } avec les zones qui s’y trouvent en majeure partie. Les deux ensembles contiennent les mêmes chiffres. Ce que ces zones ne couvrent pas ({ $inside }) contient donc les mêmes chiffres que ce qui dépasse ({ $outside }).

## Wings

wing = Le motif a son pivot en { $pivot_marked } et ses pinces en { $pincers_marked }.
wing-cases = Si le pivot vaut { $x }, alors { $tip } vaut { $z }. S’il vaut { $y }, alors { $far } vaut { $z }.
wing-xy = Dans les deux cas, une pince vaut { $z }, donc aucune case qui voit les deux pinces ne peut contenir ce chiffre.
wing-xyz = Sinon, il vaut lui-même { $z }. L’une des trois cases vaut { $z }, donc aucune case qui les voit toutes ne peut contenir ce chiffre.
wing-singly-linked = Si { $tip } ne vaut pas { $z }, elle vaut { $x }, ce qui retire le { $x } du pivot. Alors { $group } n’ont plus que les chiffres { $rest } à se partager, et ont besoin de chacun. Dans les deux cas, le { $z } est en { OR($places) }, donc aucune case qui voit toutes ces places ne peut le contenir.
wing-doubly-linked = Comme { $tip } vaut { $z } ou { $x }, elle retire ce chiffre de { $group }, qui ont alors besoin de tous leurs autres chiffres. Le motif contient donc chacun de ses chiffres une fois, et aucune case qui y voit toutes les places d’un chiffre ne peut contenir ce chiffre.

## Strong links

links-2 = Observez les places du { $digit } dans { $unit1 } et { $unit2 }.
links-3 = Observez les places du { $digit } dans { $unit1 }, { $unit2 } et { $unit3 }.
links-4 = Observez les places du { $digit } dans { $unit1 }, { $unit2 }, { $unit3 } et { $unit4 }.
link-1 = Si le { $digit } n’est pas en { OR($from1) }, { $unit1 } le contient en { OR($to1) }.
link-2 = Il n’est alors pas en { OR($from2) }, donc { $unit2 } le contient en { OR($to2) }.
link-3 = Il n’est alors pas en { OR($from3) }, donc { $unit3 } le contient en { OR($to3) }.
link-4 = Il n’est alors pas en { OR($from4) }, donc { $unit4 } le contient en { OR($to4) }.
links-open = Dans les deux cas, il est en { OR($ends) }, donc aucune case qui voit toutes ces places ne peut le contenir.
links-ring = Cela ferme une boucle. Partout où deux de ces places partagent une unité, l’une d’elles contient le { $digit }, donc aucune autre case de cette unité ne peut le contenir.

## Unique rectangles and loops

deadly = Les chiffres { $pair } sont possibles à la fois en { $cells_marked }. Si ces cases ne contenaient rien d’autre, on pourrait échanger les deux chiffres, et la grille aurait une seconde solution.
deadly-one-cell = Donc { $roof } contient un autre chiffre.
deadly-one-digit = Le { $extras } est donc en { OR($roof) }, et non dans une case qui les voit toutes.
deadly-locked = Dans { $unit }, le { $digit } ne peut aller qu’en { OR($roof) }, donc l’autre de ces deux cases contient un chiffre extérieur à la paire.
deadly-naked = Donc { OR($roof) } vaut { OR($extras) } et, avec { $others }, épuise les chiffres { $digits } dans { $unit }.
deadly-hidden = Parmi les chiffres { $digits }, un seul au plus se trouve donc en { $roof }, et dans { $unit } le reste doit occuper { $others }.

## The bivalue universal grave

grave = { $extras ->
    [one] Toutes les cases vides ont deux candidats, sauf { $cells_marked }. Sans le { $extras } qui y est en trop, chaque chiffre aurait aussi deux places exactement dans chaque unité, et une telle grille n’a jamais une solution unique.
   *[other] Toutes les cases vides ont deux candidats, sauf { $cells_marked }. Sans les chiffres { $extras } qui y sont en trop, chaque chiffre aurait aussi deux places exactement dans chaque unité, et une telle grille n’a jamais une solution unique.
}
grave-one-cell = Cette case vaut donc { OR($extras) }.
grave-one-digit = Le { $extras } est donc dans l’une de ces cases, et non dans une case qui les voit toutes.
grave-two-cells = L’une de ces cases contient donc un candidat en trop, et l’autre le { $digit }, qui ne peut aller nulle part ailleurs dans leur unité.
grave-subset = L’une de ces cases contient donc un candidat en trop et, avec { $others }, épuise les chiffres { $digits } dans { $unit }.

## Aligned exclusion

aligned = Essayez toutes les façons de remplir { $cells_marked }, qui voient toutes { $seen_marked }. Certains candidats échouent toujours : ils répètent un chiffre dans une unité, ou ne laissent rien pour { OR($seen) }.

## Chains

test-candidate = Testez le { $digit } en { $cell }.
test-both-ways = Testez le { $digit } en { $cell }, en le supposant vrai puis faux.
follow-loop = Suivez une boucle à partir du { $digit } en { $cell }.
try-candidates = Essayez chaque candidat de { $cases_marked }.
try-places = Essayez chaque place du { $digit } dans { $unit }.
chain-refutes = Cela contredit l’hypothèse, qui est donc fausse.
chain-clashes = Mais { $clash_cell } ne peut pas à la fois valoir { $clash_digit } et ne pas valoir { $clash_digit }, donc l’hypothèse est fausse.
loop-closes = La boucle se referme : soit tout cela est vrai, soit le contraire de chaque étape l’est. Un candidat qui voit son propre chiffre sur la boucle dans les deux cas ne peut pas être vrai.
both-agree = Les deux cas mènent au même résultat.
all-agree = Tous les cas mènent au même résultat.

if-alone = Si { $assumed }, il n’y a rien de plus à démontrer.
if-then = Si { $assumed }, alors { $results }.
so = { $earlier }, donc { $next }
if-branches = Si { $assumed } :
if-net = Si { $assumed }, un réseau de { $count } implications montre que { $ends }.
and-also = { $earlier }, et aussi que { $next }

last-candidate = dernier candidat
last-place = dernière place dans { $unit }
by-technique = par { $technique }

## Patterns under rules

confined-to-unit = Il ne peut donc aller nulle part ailleurs dans { $unit }.
confined = Il ne peut donc pas aller dans une case qui les voit toutes.
confined-through = Il ne peut donc pas aller dans une case qui les voit toutes, en prenant en compte { $rules }.
unit-subset = Dans { $unit }, { $cells } ne peuvent contenir que les chiffres { $digits }. Aucune autre case de l’unité ne peut donc en contenir un.
hidden-subset-only = Ces cases ne contiennent donc rien d’autre.
group-subset = D’après { $rule }, { $cells } ont des valeurs différentes, et ne peuvent contenir que les chiffres { $digits }. Aucun de ces chiffres ne peut donc aller dans une case qui y voit toutes ses places.
every-filling = Essayez les remplissages possibles, sans oublier que deux cases qui se voient ont des chiffres différents.
required = Donc { $claim }.
however-filled = Quel que soit le remplissage, { $claim }.
claim-cells = { $digits ->
    [one] le { $digits } doit figurer parmi { $cells }, et aucune case qui les voit toutes ne peut le contenir
   *[other] les chiffres { $digits } doivent figurer parmi { $cells }, et aucune case qui les voit toutes ne peut les contenir
}
claim-places = { $places ->
    [one] { $places }. Aucune case qui voit toutes ces places ne peut le contenir
   *[other] { $places }. Aucune case qui voit toutes les places d’un chiffre ne peut le contenir
}
polarity = Comptez les chiffres { $digits } dans { $unit }. Chiffres bas et chiffres hauts alternent sur { $rules }. Donc { $cells } contiennent au moins { $least } de ces { $count } chiffres, et un candidat qui en exigerait trop est impossible.

## Sums

sum-by-rules = D’après { $rules }, { $equation }.
sum-now = Avec les chiffres déjà placés, { $equation }.
sum-ways = Cela ne peut être que { OR($ways) }.
total-one-cell = { CAP($rule) } n’a qu’une case.
total-last-cell = { CAP($rule) } totalise déjà { $made }, donc sa dernière case vaut { $equation }.
total-ways = { CAP($rule) } ne peut être que { OR($ways) }.
total-needs = { CAP($rule) } exige un total de { $rest } en { $cells }.
total-needs-more = { CAP($rule) } exige encore un total de { $rest } en { $cells }.
total-needs-more-ways = { CAP($rule) } exige encore un total de { $rest } en { $cells }, qui ne peut être que { OR($ways) }.
sum-least = { $side } vaut au moins { $total }.
sum-greatest = { $side } vaut au plus { $total }.
sum-room = Ces limites viennent de ce que les cases d’une même unité ont des chiffres différents. Aucun candidat ne doit pousser un côté de l’égalité au-delà de la limite de l’autre.

## The rule of 45

innies-total = { $units ->
    [one] { CAP($units) } totalise { $whole }, et les cages qui y sont incluses totalisent { $cages }.
   *[other] { CAP($units) } totalisent { $whole }, et les cages qui y sont incluses totalisent { $cages }.
}
outies-total = { $units ->
    [one] { CAP($units) } totalise { $whole }, et les cages qui couvrent cette unité totalisent { $cages }.
   *[other] { CAP($units) } totalisent { $whole }, et les cages qui les couvrent totalisent { $cages }.
}
both-total = { $units ->
    [one] { CAP($units) } totalise { $whole }. Des cages qui totalisent { $cages } couvrent cette unité, avec { $innies } en moins et { $outies } en plus. Donc { $equation }.
   *[other] { CAP($units) } totalisent { $whole }. Des cages qui totalisent { $cages } les couvrent, avec { $innies } en moins et { $outies } en plus. Donc { $equation }.
}
leftover-total = { $count ->
    [one] Donc { $cells } vaut { $equation }.
   *[other] Donc { $cells } totalisent { $equation }.
}
the-innies = { $cells ->
    [one] la case intérieure ({ $cells })
   *[other] les cases intérieures ({ $cells })
}
the-outies = { $cells ->
    [one] la case extérieure ({ $cells })
   *[other] les cases extérieures ({ $cells })
}
by-innies = { $equation }, d’après les cases intérieures de { $units }
by-outies = { $equation }, d’après les cases extérieures de { $units }
by-both = { $equation }, d’après les cases intérieures et extérieures de { $units }

## What a clue allows

sandwich-together = Le 1 et le { $top } doivent être côte à côte.
sandwich-apart = { $most ->
    [one] Le 1 et le { $top } doivent être séparés par { OR($lengths) } case.
   *[other] Le 1 et le { $top } doivent être séparés par { OR($lengths) } cases.
}
sandwich-apart-ways = { $most ->
    [one] Le 1 et le { $top } doivent être séparés par { OR($lengths) } case, avec { OR($ways) } entre eux.
   *[other] Le 1 et le { $top } doivent être séparés par { OR($lengths) } cases, avec { OR($ways) } entre eux.
}
x-sum-first = Donc { $cell } ne peut valoir que { OR($digits) }.
x-sum-ways = Donc { $cell } ne peut valoir que { OR($digits) }, et la somme est { OR($ways) }.
skyscraper-first = Le { $top } vient donc en premier.
skyscraper-before = { $count ->
    [one] Seul le premier chiffre est donc visible avant le { $top }.
   *[other] Il y a donc exactement { $count } chiffres visibles avant le { $top }.
}
skyscraper-before-places = { $count ->
    [one] Seul le premier chiffre est donc visible avant le { $top }, qui est en { OR($cells) }.
   *[other] Il y a donc exactement { $count } chiffres visibles avant le { $top }, qui est en { OR($cells) }.
}
room-counts = Le chiffre en { $cell } doit donc donner la position d’une case qui peut contenir le { $digit }.
room-places = Donc { $cell } vaut { OR($digits) }, et le { $digit } est en { OR($cells) }.
quad-room = Il faut donc de la place pour { $digits } en { $cells }.
between-ends = Ses extrémités sont { $cells }, donc les chiffres du trait doivent être compris entre { $low } et { $high }.
lockout-ends = Ses extrémités sont { $cells }, et elles doivent laisser de la place en dehors de leur intervalle.

## Contradictions

clash-at-once = Si { $assumed }, alors { $clash }.
clash-after-one = Si { $assumed }, alors { $result }. Mais dans ce cas, { $clash }.
clash-summary = Si { $assumed }, { $count } autres résultats en découlent et, pour finir, { $clash }.
clash-list = Si { $assumed }, chacun de ces résultats découle des précédents :
clash-list-end = Mais dans ce cas, { $clash }.

no-candidate = { $cell } n’a plus de candidat ({ $cause })
both-are = { $first } et { $second } valent toutes deux { $digit }
no-place = le { $digit } n’a plus de place dans { $unit }
no-candidates-make = aucun choix de candidats ne donne { $sum }
cannot-be-made = { $rule } est irréalisable
no-digits-fit = aucun choix de chiffres ne respecte { $rule }

by-pattern = par un motif
by-contradiction = par l’absurde
its-last-candidate = son dernier candidat
its-last-place = sa dernière place dans { $unit }
places-of = { $digits ->
    [one] les places du { $digits } dans { $unit }
   *[other] les places des chiffres { $digits } dans { $unit }
}
subset-in = le sous-ensemble nu formé par { $cells } dans { $unit }
subset-of = le sous-ensemble nu formé par { $cells } dans { $rule }
needed-for = nécessaire pour { $rule }
cause-after = { $cause }, après avoir pris en compte { $rule }

## Each technique's name and summary

technique-full-house = dernière case
    .summary = La dernière case vide d’une unité.
technique-hidden-single = singleton caché
    .summary = Un chiffre n’a qu’une place dans une unité.
technique-direct-pointing = candidats pointants directs
    .summary = Un bloc confine un chiffre à une rangée, ce qui laisse un singleton caché.
technique-direct-claiming = réduction rangée-bloc directe
    .summary = Une rangée confine un chiffre à un bloc, ce qui laisse un singleton caché.
technique-direct-hidden-pair = paire cachée directe
    .summary = Deux chiffres occupent deux cases d’une unité, ce qui laisse un singleton caché.
technique-naked-single = singleton nu
    .summary = Une case n’a qu’un candidat.
technique-direct-hidden-triple = triplet caché direct
    .summary = Trois chiffres occupent trois cases d’une unité, ce qui laisse un singleton caché.
technique-pointing = candidats pointants
    .summary = Les places d’un chiffre dans un bloc sont toutes sur une même rangée.
technique-claiming = réduction rangée-bloc
    .summary = Les places d’un chiffre sur une rangée sont toutes dans un même bloc.
technique-naked-pair = paire nue
    .summary = Deux cases d’une unité se partagent deux chiffres.
technique-x-wing = X-Wing
    .summary = Les places d’un chiffre dans deux lignes tiennent dans deux colonnes, ou l’inverse.
technique-hidden-pair = paire cachée
    .summary = Deux chiffres d’une unité se partagent deux places.
technique-naked-triple = triplet nu
    .summary = Trois cases d’une unité se partagent trois chiffres.
technique-swordfish = Swordfish
    .summary = Les places d’un chiffre dans trois lignes tiennent dans trois colonnes, ou l’inverse.
technique-hidden-triple = triplet caché
    .summary = Trois chiffres d’une unité se partagent trois places.
technique-skyscraper = gratte-ciel
    .summary = Deux liens forts reliés, sur des rangées parallèles.
technique-kite = cerf-volant
    .summary = Deux liens forts reliés, sur des rangées qui se croisent.
technique-turbot-fish = Turbot Fish
    .summary = Deux liens forts reliés, dont au moins un dans un bloc.
technique-grouped-strong-links = liens forts groupés
    .summary = Deux liens forts reliés, dont une extrémité est un groupe de cases.
technique-xy-wing = XY-Wing
    .summary = Trois cases à deux candidats imposent un chiffre dans l’une ou l’autre de deux cases.
technique-xyz-wing = XYZ-Wing
    .summary = Un chiffre est forcément dans une case à trois candidats ou dans l’une de deux cases qu’elle voit.
technique-unique-rectangle = rectangle unique
    .summary = Quatre cases ne doivent pas se réduire à deux chiffres interchangeables.
technique-unique-loop = boucle unique
    .summary = Une boucle de six cases ou plus ne doit pas se réduire à deux chiffres interchangeables.
technique-naked-quad = quadruplet nu
    .summary = Quatre cases d’une unité se partagent quatre chiffres.
technique-jellyfish = Jellyfish
    .summary = Les places d’un chiffre dans quatre lignes tiennent dans quatre colonnes, ou l’inverse.
technique-hidden-quad = quadruplet caché
    .summary = Quatre chiffres d’une unité se partagent quatre places.
technique-three-strong-links = trois liens forts
    .summary = Trois liens forts reliés, sur un même chiffre.
technique-wxyz-wing = WXYZ-Wing
    .summary = Quatre cases se partagent quatre candidats, et un certain chiffre doit s’y trouver.
technique-bug = BUG (Bivalue Universal Grave)
    .summary = La grille ne doit pas se retrouver avec deux candidats partout.
technique-four-strong-links = quatre liens forts
    .summary = Quatre liens forts reliés, sur un même chiffre.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Cinq cases se partagent cinq candidats, et un certain chiffre doit s’y trouver.
technique-aligned-pair-exclusion = exclusion de paire alignée
    .summary = Un candidat n’entre dans aucune façon valable de remplir deux cases.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Six cases se partagent six candidats, et un certain chiffre doit s’y trouver.
technique-x-cycle = X-cycle
    .summary = Une boucle d’implications sur un seul chiffre.
technique-y-cycle = Y-cycle
    .summary = Une boucle d’implications passant par des cases à deux candidats.
technique-x-chain = X-chaîne
    .summary = Une chaîne sur un seul chiffre mène d’un candidat à sa propre négation.
technique-mixed-cycle = cycle mixte
    .summary = Une boucle d’implications passant à la fois par des cases et par des unités.
technique-forcing-chain = chaîne forcée
    .summary = Une chaîne passant par des cases et des unités montre qu’un candidat s’exclut lui-même.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Sept cases se partagent sept candidats, et un certain chiffre doit s’y trouver.
technique-aligned-triple-exclusion = exclusion de triplet aligné
    .summary = Un candidat n’entre dans aucune façon valable de remplir trois cases.
technique-nishio = Nishio
    .summary = Supposer un chiffre mène à une contradiction parmi les places de ce chiffre.
technique-cell-chains = chaînes forcées de case
    .summary = Tous les candidats d’une case mènent au même résultat.
technique-unit-chains = chaînes forcées d’unité
    .summary = Toutes les places d’un chiffre dans une unité mènent au même résultat.
technique-dynamic-chains = chaînes forcées dynamiques
    .summary = Des chaînes ramifiées, qui s’appuient sur leurs propres éliminations.
technique-dynamic-chains-plus = chaînes forcées dynamiques avec motifs
    .summary = Des chaînes ramifiées contenant des candidats verrouillés, des paires et des X-Wings.
technique-nested-chains = chaînes forcées imbriquées
    .summary = Des chaînes ramifiées contenant d’autres chaînes.
technique-last-of-sum = dernière case d’une somme
    .summary = La dernière case vide d’une cage, d’une flèche ou d’une autre somme.
technique-related-pair = cases voisines liées
    .summary = Un point, un signe ou leur absence limite une case d’après sa voisine.
technique-related-line = limites d’un trait
    .summary = Un thermomètre, un autre trait ou une suite de signes limite ses cases.
technique-cage-combination = combinaisons de cage
    .summary = Seules certaines combinaisons de chiffres donnent le total d’une cage.
technique-sum-limit = limites d’une somme
    .summary = Seuls certains candidats conviennent à une flèche, ou à une somme qui admet des répétitions.
technique-clue-limit = limites d’un indice
    .summary = Seuls certains candidats conviennent à un indice tel qu’un sandwich ou un quadruplet.
technique-common-peer = voisine commune
    .summary = Une case voit toutes les places d’un chiffre dans une unité.
technique-required-digit = chiffre obligatoire
    .summary = Une case voit toutes les places d’un chiffre qu’une somme ou un trait doit contenir.
technique-innies = règle des { $total }, avec cases intérieures
    .summary = Des unités entières, moins les cages qu’elles contiennent, laissent des cases de somme connue.
technique-outies = règle des { $total }, avec cases extérieures
    .summary = Des cages couvrent des unités, et les cases qui dépassent ont une somme connue.
technique-innies-and-outies = règle des { $total }, avec cases intérieures et extérieures
    .summary = L’écart entre des cases intérieures et des cases extérieures est connu.
technique-leftovers = loi des restes
    .summary = Ce que des zones ne couvrent pas de certaines rangées équivaut à ce qui en dépasse.
technique-polarity = polarité des murmures
    .summary = Chiffres bas et hauts alternent sur une ligne de murmures, et une unité en a peu de chaque sorte.
technique-least-and-greatest = minimum et maximum d’une somme
    .summary = Le minimum d’un côté d’une somme est proche du maximum de l’autre.
technique-large-subset = grand sous-ensemble
    .summary = Un sous-ensemble nu ou caché de cinq cases ou plus.
technique-contradiction = contradiction
    .summary = Un candidat mène, par le jeu des règles, à une impasse.
technique-nested-contradiction = contradiction imbriquée
    .summary = Un candidat mène à une impasse, avec d’autres contradictions en chemin.
