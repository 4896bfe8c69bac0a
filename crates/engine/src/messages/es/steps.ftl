### Spanish. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = Las cifras de una flecha suman la cifra de su círculo.
rule-arrow-numbered = Las cifras de una flecha que sale de un óvalo suman el número de { $number } cifras que este contiene, leído desde la izquierda o desde arriba.
rule-cage = Las cifras de una jaula no se repiten y suman el número de su esquina.
rule-anti-knight = Las casillas a un salto de caballo entre sí contienen cifras distintas.
rule-anti-king = Las casillas que se tocan por una esquina contienen cifras distintas.
rule-entropic = En una línea con triángulos (entrópica), tres casillas seguidas contienen siempre una cifra del tercio bajo, una del medio y una del alto.
rule-modular = En una línea con cuadraditos (modular), 3 cifras seguidas dan siempre restos distintos al dividirlas entre 3.
rule-modular-numbered = En una línea con cuadraditos y un { $number }, { $number } cifras seguidas dan siempre restos distintos al dividirlas entre { $number }.
rule-diagonal-up = Ninguna cifra se repite en una diagonal marcada.
rule-diagonal-down = Ninguna cifra se repite en una diagonal marcada.
rule-disjoint = Ninguna cifra ocupa la misma posición en dos bloques.
rule-double-arrow = Las cifras de una línea con dos puntas de flecha suman lo mismo que las de sus dos círculos.
rule-palindrome = Una línea gris lisa (palíndromo) se lee igual desde sus dos extremos.
rule-clone = Las zonas sombreadas con la misma letra (clones) tienen las mismas cifras en las mismas posiciones.
rule-index-column = Una cifra con una flecha doble horizontal indica en qué columna de su fila está el número de su propia columna.
rule-index-row = Una cifra con una flecha doble vertical indica en qué fila de su columna está el número de su propia fila.
rule-white = Las cifras unidas por un punto blanco difieren en 1.
rule-white-numbered = Las cifras unidas por un punto blanco con un { $number } difieren en { $number }.
rule-black = Si dos cifras están unidas por un punto negro, una es el doble de la otra.
rule-black-numbered = Si dos cifras están unidas por un punto negro con un { $number }, una es { $number } veces la otra.
rule-all-white = Las cifras vecinas en horizontal o vertical sin punto entre ellas no difieren en 1.
rule-all-white-numbered = Las cifras vecinas en horizontal o vertical sin punto entre ellas no difieren en { $number }.
rule-all-black = Si no hay punto entre dos cifras vecinas en horizontal o vertical, ninguna es el doble de la otra.
rule-all-black-numbered = Si no hay punto entre dos cifras vecinas en horizontal o vertical, ninguna es { $number } veces la otra.
rule-marks = En una casilla con cifras pequeñas va una de ellas.
rule-odd = Una casilla con un círculo gris contiene una cifra impar.
rule-even = Una casilla con un cuadrado gris contiene una cifra par.
rule-numbered-room = Un número en un rombo fuera de la cuadrícula (habitación numerada) es la cifra en la posición X desde ahí, donde X es la primera cifra.
rule-quad = Todas las cifras de un círculo pequeño aparecen en las cuatro casillas que lo rodean.
rule-between = Las cifras de una línea lisa que une dos círculos son mayores que la de un círculo y menores que la del otro.
rule-lockout = Las cifras de dos rombos unidos difieren en 4 o más. Cada cifra de su línea es mayor que ambas o menor que ambas.
rule-lockout-numbered = Las cifras de dos rombos unidos con un { $number } difieren en { $number } o más. Cada cifra de su línea es mayor que ambas o menor que ambas.
rule-region-sum = Los bordes gruesos cortan una línea ancha discontinua (suma por regiones) en tramos que suman lo mismo.
rule-renban = Una línea doble (renban) contiene una serie de cifras consecutivas, en cualquier orden.
rule-sandwich = Un número sin marco junto a una fila o columna (sándwich) es la suma de las cifras situadas entre su cifra menor y su cifra mayor.
rule-skyscraper = Un número en un cuadrado fuera de la cuadrícula (rascacielos) cuenta las cifras que se ven desde ahí. Cada cifra oculta las menores que tiene detrás.
rule-sum = Las cifras de una línea de puntos suman el número indicado y pueden repetirse.
rule-thermo = Las cifras de un termómetro aumentan a partir del bulbo.
rule-less = Un signo entre dos casillas apunta a la cifra menor.
rule-whisper = En un zigzag (línea de susurros), cada cifra difiere de la siguiente en 5 o más.
rule-whisper-numbered = En un zigzag con un { $number }, cada cifra difiere de la siguiente en { $number } o más.
rule-x-sum = Un número en un círculo fuera de la cuadrícula (suma X) es la suma de las X primeras cifras desde ahí, donde X es la primera cifra.
rule-x = Las cifras unidas por una X suman 10.
rule-v = Las cifras unidas por una V suman 5.
rule-all-xv = Las cifras vecinas en horizontal o vertical sin X ni V entre ellas no suman ni 10 ni 5.
rule-zipper = En una línea con trazos transversales (cremallera), los pares de cifras a igual distancia del centro suman lo mismo. Una cifra en el centro es esa suma.

## The noun of each kind of rule

noun-arrow = la flecha
noun-cage = la jaula
noun-anti-knight = un salto de caballo
noun-anti-king = un movimiento de rey
noun-entropic = la línea entrópica
noun-modular = la línea modular
noun-diagonal-up = la diagonal ascendente
noun-diagonal-down = la diagonal descendente
noun-disjoint = el grupo disjunto
noun-double-arrow = la línea con dos puntas de flecha
noun-palindrome = el palíndromo
noun-clone = el clon
noun-index-column = el indicador de columna
noun-index-row = el indicador de fila
noun-white = el punto blanco
noun-black = el punto negro
noun-all-white = la ausencia de un punto blanco
noun-all-black = la ausencia de un punto negro
noun-marks = la lista de cifras pequeñas
noun-odd = el círculo gris
noun-even = el cuadrado gris
noun-numbered-room = la habitación numerada
noun-quad = la cuádrupla
noun-between = la línea entre círculos
noun-lockout = la línea entre rombos
noun-region-sum = la línea de suma por regiones
noun-renban = la línea renban
noun-sandwich = el sándwich
noun-skyscraper = la pista de rascacielos
noun-sum = la suma
noun-thermo = el termómetro
noun-less = el signo
noun-whisper = la línea de susurros
noun-x-sum = la suma X
noun-x = la X
noun-v = la V
noun-all-xv = la ausencia de una X o una V
noun-zipper = la cremallera

## Grammar

list-and = { $first } y { $last }
list-or = { $first } o { $last }
range = { $first } a { $last }
contractions = de el = del; a el = al; o 8 = u 8

## Places

rows = { $numbers ->
    [one] la fila { $numbers }
   *[other] las filas { $numbers }
}
columns = { $numbers ->
    [one] la columna { $numbers }
   *[other] las columnas { $numbers }
}
boxes = { $numbers ->
    [one] el bloque { $numbers }
   *[other] los bloques { $numbers }
}
regions-of = { $cells ->
    [one] la región de { $cells }
   *[other] las regiones de { $cells }
}
box-of = el bloque de { $cell }
diagonal-from = la diagonal que sale de { $cell }
window-at = la región gris de { $cell }
spelled-cell = la casilla de la fila { $row } y la columna { $column }
region-starting = la región que empieza en { $cell }
diagonal-starting = la diagonal que empieza en { $cell }

in-grid = { $lines } ({ $grid })
grid-top-left = cuadrícula superior izquierda
grid-top = cuadrícula superior
grid-top-right = cuadrícula superior derecha
grid-left = cuadrícula izquierda
grid-centre = cuadrícula central
grid-right = cuadrícula derecha
grid-bottom-left = cuadrícula inferior izquierda
grid-bottom = cuadrícula inferior
grid-bottom-right = cuadrícula inferior derecha

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } en { $cell }
the-rule-of = { $noun } de { $cell }
the-rule-there = { $noun } que hay allí
the-rule-between = { $noun } entre { $first } y { $second }
the-numbered-rule-at = { $noun } de { $number } en { $cell }
the-clue-left = { $noun } de { $number } a la izquierda de la fila { $line }
the-clue-right = { $noun } de { $number } a la derecha de la fila { $line }
the-clue-above = { $noun } de { $number } encima de la columna { $line }
the-clue-below = { $noun } de { $number } debajo de la columna { $line }
a-rule-beside = { $noun } junto a { $cell }
by-signs = { $count ->
    [one] según el signo, { $run }
   *[other] según los signos, { $run }
}
by-thermometers = { $count ->
    [one] según el termómetro, { $run }
   *[other] según los termómetros, { $run }
}

## Hints

look-in = Busca en { $place }.
look-at = Fíjate en { $rule }.
technique-is = Técnica: { $name }.
after-steps = { $count ->
    [one] Tras un paso previo: { $pattern }
   *[other] Tras { $count } pasos previos: { $pattern }
}
wrong-count = { $count ->
    [one] Hay una cifra incorrecta.
   *[other] Hay { $count } cifras incorrectas.
}
wrong-place = Revisa { $rows }.
wrong-entry = el { $digit } de { $cell }
wrong-entries = { $entries ->
    [one] { CAP($entries) } es incorrecto.
   *[other] { CAP($entries) } son incorrectos.
}
unmarked = Se ha borrado una anotación que era correcta.
unmarked-place = Revisa las anotaciones de { $rows }.
unmarked-cells = Falta la cifra correcta en las anotaciones de { $cells }.
solved = El sudoku está resuelto.
other-geometry = El tablero no es del mismo tamaño o de la misma variante que el sudoku.

## What the commands add

then = Después
more-steps = { $count ->
    [one] Después hace falta 1 paso más ({ $techniques }) para rellenar { $cell }.
   *[other] Después hacen falta { $count } pasos más ({ $techniques }) para rellenar { $cell }.
}
more-steps-unfinished = { $count ->
    [one] Después viene 1 paso más ({ $techniques }), y se alcanza el límite de cálculo antes de rellenar una casilla.
   *[other] Después vienen { $count } pasos más ({ $techniques }), y se alcanza el límite de cálculo antes de rellenar una casilla.
}
summed-up = --full detalla lo que aquí se resume.
already-full = La cuadrícula ya está completa.
draft-solved = Los pasos completan la cuadrícula, así que el borrador tiene una sola solución.
draft-stops = { $count ->
    [one] La lógica se detiene aquí, con 1 casilla vacía.
   *[other] La lógica se detiene aquí, con { $count } casillas vacías.
}
draft-needs-more = Cada candidato que queda está en alguna solución, así que solo se puede avanzar con más pistas o reglas.
draft-too-deep = { $count ->
    [one] Queda 1 candidato que no está en ninguna solución, pero no se encontró un paso que lo demuestre.
   *[other] Quedan { $count } candidatos que no están en ninguna solución, pero no se encontró un paso que lo demuestre.
}
solved-in = { $count ->
    [one] Resuelto en 1 paso.
   *[other] Resuelto en { $count } pasos.
}
rating-is = Dificultad { $rating } ({ $technique }).
hardest-is = Técnica más difícil: { $technique }.

## Results

place = escribe el { $digit } en { $cell }
place-last = en { $cell } solo queda el { $digit }. Escribe el { $digit } en { $cell }
remove = elimina { $clauses }
remove-clause = { $digits ->
    [one] el { $digits } de { $cells }
   *[other] las cifras { $digits } de { $cells }
}
keep = deja { $clauses }
keep-clause = { $digits ->
    [one] solo el { $digits } en { $cells }
   *[other] solo las cifras { $digits } en { $cells }
}
result = { CAP($result) }.
result-since = Como { $premises }, { $result }.
result-by-candidates = Dados los candidatos de estas casillas, { $result }.

## Statements

cells-are = { $cells ->
    [one] { $cells } es { OR($digits) }
   *[other] { $cells } son { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } no puede ser { OR($digits) }
   *[other] { $cells } no pueden ser { OR($digits) }
}
cells-are-not = { $cells ->
    [one] { $cells } no es { OR($digits) }
   *[other] { $cells } no son { OR($digits) }
}
digit-is-in = el { $digit } está en { OR($cells) }

## Singles

full-house = { CAP($cell) } es la última casilla vacía de { $unit }.
full-house-digit = Allí solo falta el { $digit }.
hidden-single = En { $unit }, al { $digit } solo le queda una posición.
naked-single = En { $cell } solo queda un candidato.
blocks-all = { $cells ->
    [one] El { $digit } de { $cells } descarta las demás casillas vacías.
   *[other] Los { $digit } de { $cells } descartan las demás casillas vacías.
}
blocks-some = { $cells ->
    [one] El { $digit } de { $cells } descarta algunas de las demás casillas vacías.
   *[other] Los { $digit } de { $cells } descartan algunas de las demás casillas vacías.
}
ruled-out-of = El { $digit } ya estaba descartado en { $cells }.
units-have = { CAP($clauses) }.
its-row-has = su fila tiene { $digits }
its-column-has = su columna tiene { $digits }
its-box-has = su bloque tiene { $digits }
its-region-has = su región tiene { $digits }
its-diagonal-has = su diagonal tiene { $digits }
ruled-out = { $digits ->
    [one] El { $digits } ya estaba descartado.
   *[other] Las cifras { $digits } ya estaban descartadas.
}
kept-out = { $digits ->
    [one] El { $digits } queda excluido de { $cells } por { $cause }.
   *[other] Las cifras { $digits } quedan excluidas de { $cells } por { $cause }.
}
move-from = { $move } desde { $cell }
rule-with-digit = { $rule }, que ya lo tiene en { $cell }

## Locked candidates, subsets and fish

fits-only = En { $base }, el { $digits } solo cabe en { OR($cells) }.
locked = Todas esas casillas están en { $cover }, así que allí el { $digits } no puede ir en ninguna otra.
locked-leaves = En { $unit }, ya solo le queda { $cell }.
fish = En { $base }, el { $digits } solo cabe en { $cells }. Cada una de estas líneas necesita un { $digits }, y entre todas agotan los { $digits } de { $cover }, así que allí no puede ir en ninguna otra casilla.
hidden-subset = En { $base }, las cifras { $digits } solo caben en { $cells }.
hidden-subset-clears = Necesitan todas esas casillas, así que en ellas no puede ir ninguna otra cifra.
hidden-subset-leaves = Necesitan todas esas casillas, así que para el { $digit } solo queda { $cell }.
naked-subset = En { $base }, { $cells_marked } solo admiten, en conjunto, las cifras { $digits }. Estas casillas necesitan todas esas cifras, así que ninguna otra casilla de la unidad puede contenerlas.
leftovers = Compara { $lines } con las regiones que están allí en su mayor parte. Ambas zonas contienen las mismas cifras. Así que lo que esas regiones dejan sin cubrir ({ $inside }) contiene las mismas cifras que lo que sobresale ({ $outside }).

## Wings

wing = El patrón tiene el pivote en { $pivot_marked } y las pinzas en { $pincers_marked }.
wing-cases = Si el pivote es { $x }, entonces { $tip } es { $z }. Si es { $y }, entonces { $far } es { $z }.
wing-xy = En ambos casos una pinza es { $z }, así que no puede serlo ninguna casilla que vea las dos.
wing-xyz = Si no, el propio pivote es { $z }. Una de las tres casillas es { $z }, así que no puede serlo ninguna que vea las tres.
wing-singly-linked = Si { $tip } no es { $z }, es { $x }, lo que le quita el { $x } al pivote. Entonces a { $group } solo les quedan, en conjunto, las cifras { $rest }, y las necesitan todas. En ambos casos el { $z } está en { OR($places) }, así que no puede ir en ninguna casilla que vea todas esas posiciones.
wing-doubly-linked = { CAP($tip) } es { $z } o { $x }, y les quita esa cifra a { $group }, que entonces necesitan todas sus demás cifras. Así que el patrón contiene cada una de sus cifras una vez, y ninguna puede ir en una casilla que vea todas sus posiciones en él.

## Strong links

links-2 = Fíjate en las posiciones del { $digit } en { $unit1 } y { $unit2 }.
links-3 = Fíjate en las posiciones del { $digit } en { $unit1 }, { $unit2 } y { $unit3 }.
links-4 = Fíjate en las posiciones del { $digit } en { $unit1 }, { $unit2 }, { $unit3 } y { $unit4 }.
link-1 = Si el { $digit } no está en { OR($from1) }, { $unit1 } lo tiene en { OR($to1) }.
link-2 = Entonces no está en { OR($from2) }, así que { $unit2 } lo tiene en { OR($to2) }.
link-3 = Entonces no está en { OR($from3) }, así que { $unit3 } lo tiene en { OR($to3) }.
link-4 = Entonces no está en { OR($from4) }, así que { $unit4 } lo tiene en { OR($to4) }.
links-open = En cualquier caso está en { OR($ends) }, así que no puede ir en ninguna casilla que vea todas esas posiciones.
links-ring = Con esto se cierra un anillo. Siempre que dos de estas posiciones comparten unidad, una de ellas contiene el { $digit }, así que no puede ir en ninguna otra casilla de esa unidad.

## Unique rectangles and loops

deadly = Las cifras { $pair } caben en { $cells_marked }. Si esas casillas no contuvieran ninguna otra, las dos cifras podrían intercambiarse y el sudoku tendría una segunda solución.
deadly-one-cell = Así que { $roof } contiene otra cifra.
deadly-one-digit = Así que el { $extras } está en { OR($roof) }, y no en una casilla que las vea todas.
deadly-locked = En { $unit }, el { $digit } solo cabe en { OR($roof) }, así que la otra de las dos casillas contiene otra cifra.
deadly-naked = Así que { OR($roof) } contiene { OR($extras) } y, junto con { $others }, agota las cifras { $digits } en { $unit }.
deadly-hidden = Así que { $roof } contienen, en conjunto, como mucho una de las cifras { $digits }, y en { $unit } las demás tienen que ocupar { $others }.

## The bivalue universal grave

grave = { $extras ->
    [one] Todas las casillas vacías tienen dos candidatos, salvo { $cells_marked }. Sin el candidato extra { $extras } que hay allí, cada cifra tendría además solo dos posiciones en cada unidad, y una cuadrícula así nunca tiene solución única.
   *[other] Todas las casillas vacías tienen dos candidatos, salvo { $cells_marked }. Sin los candidatos extra { $extras } que hay allí, cada cifra tendría además solo dos posiciones en cada unidad, y una cuadrícula así nunca tiene solución única.
}
grave-one-cell = Así que esa casilla es { OR($extras) }.
grave-one-digit = Así que el { $extras } está en una de ellas, y no en una casilla que las vea todas.
grave-two-cells = Así que una de ellas contiene un candidato extra y la otra el { $digit }, que no cabe en ninguna otra casilla de su unidad.
grave-subset = Así que una de ellas contiene un candidato extra y, junto con { $others }, agota las cifras { $digits } en { $unit }.

## Aligned exclusion

aligned = Prueba todas las formas de rellenar { $cells_marked }, cada una de las cuales ve a { $seen_marked }. Algunos candidatos fallan siempre: repiten una cifra en una unidad o dejan sin candidatos a { OR($seen) }.

## Chains

test-candidate = Prueba el { $digit } en { $cell }.
test-both-ways = Prueba con el { $digit } en { $cell } y sin él.
follow-loop = Sigue un ciclo desde el { $digit } de { $cell }.
try-candidates = Prueba cada candidato de { $cases_marked }.
try-places = Prueba cada posición del { $digit } en { $unit }.
chain-refutes = Eso contradice la suposición, así que es falsa.
chain-clashes = Pero { $clash_cell } no puede ser { $clash_digit } y a la vez no ser { $clash_digit }, así que la suposición es falsa.
loop-closes = El ciclo se cierra, así que o se cumple todo esto o se cumple lo contrario de cada paso. Un candidato que en ambos casos ve su misma cifra en el ciclo no puede ser verdadero.
both-agree = Los dos casos llevan al mismo resultado.
all-agree = Todos los casos llevan al mismo resultado.

if-alone = Si { $assumed }, no hay nada más que demostrar.
if-then = Si { $assumed }, entonces { $results }.
so = { $earlier }, luego { $next }
if-branches = Si { $assumed }:
if-net = Si { $assumed }, una red de { $count } implicaciones demuestra que { $ends }.
and-also = { $earlier }, y también que { $next }

last-candidate = último candidato
last-place = última posición en { $unit }
by-technique = por { $technique }

## Patterns under rules

confined-to-unit = Así que no puede ir en ninguna otra casilla de { $unit }.
confined = Así que no puede ir en una casilla que las vea todas.
confined-through = Así que no puede ir en una casilla que las vea todas, teniendo en cuenta { $rules }.
unit-subset = En { $unit }, { $cells } solo admiten, en conjunto, las cifras { $digits }. Así que ninguna otra casilla de la unidad puede contenerlas.
hidden-subset-only = Así que esas casillas no contienen ninguna otra cifra.
group-subset = { CAP($cells) } son distintas debido a { $rule }, y solo admiten, en conjunto, las cifras { $digits }. Así que ninguna de esas cifras puede ir en una casilla que vea todas sus posiciones en ese grupo.
every-filling = Prueba las formas de rellenar sus casillas, y recuerda que las que se ven entre sí deben ser distintas.
required = Así que { $claim }.
however-filled = Se rellene como se rellene, { $claim }.
claim-cells = { $digits ->
    [one] el { $digits } tiene que estar en el grupo formado por { $cells }, y no puede ir en ninguna casilla que lo vea entero
   *[other] las cifras { $digits } tienen que estar en el grupo formado por { $cells }, y no pueden ir en ninguna casilla que lo vea entero
}
claim-places = { $places ->
    [one] { $places }. No puede ir en ninguna casilla que vea todas esas posiciones
   *[other] { $places }. Ninguna de esas cifras puede ir en una casilla que vea todas sus posiciones
}
polarity = Cuenta las cifras { $digits } en { $unit }. Las cifras bajas y las altas se alternan en { $rules }. Así que en { $cells } hay al menos { $least } de esas { $count } cifras, y un candidato que exigiera demasiadas es imposible.

## Sums

sum-by-rules = Según { $rules }, { $equation }.
sum-now = Con las cifras ya escritas, { $equation }.
sum-ways = Eso solo puede ser { OR($ways) }.
total-one-cell = { CAP($rule) } tiene una sola casilla.
total-last-cell = { CAP($rule) } ya lleva { $made }, así que su última casilla es { $equation }.
total-ways = { CAP($rule) } solo puede ser { OR($ways) }.
total-needs = { CAP($rule) } necesita sumar { $rest } con { $cells }.
total-needs-more = { CAP($rule) } necesita sumar { $rest } más con { $cells }.
total-needs-more-ways = { CAP($rule) } necesita sumar { $rest } más con { $cells }, lo que solo puede ser { OR($ways) }.
sum-least = { CAP($side) } vale como mínimo { $total }.
sum-greatest = { CAP($side) } vale como máximo { $total }.
sum-room = Esos límites se deben a que las casillas de una misma unidad son distintas. Ningún candidato puede hacer que un lado rebase el límite del otro.

## The rule of 45

innies-total = { $units ->
    [one] { CAP($units) } suma { $whole }, y las jaulas que contiene suman { $cages }.
   *[other] { CAP($units) } suman { $whole }, y las jaulas que contienen suman { $cages }.
}
outies-total = { $units ->
    [one] { CAP($units) } suma { $whole }, y las jaulas que cubren esa zona suman { $cages }.
   *[other] { CAP($units) } suman { $whole }, y las jaulas que cubren esa zona suman { $cages }.
}
both-total = { $units ->
    [one] { CAP($units) } suma { $whole }. Unas jaulas que suman { $cages } cubren esa zona salvo { $innies }, y abarcan además { $outies }. Así que { $equation }.
   *[other] { CAP($units) } suman { $whole }. Unas jaulas que suman { $cages } cubren esa zona salvo { $innies }, y abarcan además { $outies }. Así que { $equation }.
}
leftover-total = { $count ->
    [one] Así que { $cells } es { $equation }.
   *[other] Así que { $cells } suman { $equation }.
}
the-innies = { $cells ->
    [one] la casilla interior ({ $cells })
   *[other] las casillas interiores ({ $cells })
}
the-outies = { $cells ->
    [one] la casilla exterior ({ $cells })
   *[other] las casillas exteriores ({ $cells })
}
by-innies = { $equation }, según las casillas interiores de { $units }
by-outies = { $equation }, según las casillas exteriores de { $units }
by-both = { $equation }, según las casillas interiores y exteriores de { $units }

## What a clue allows

sandwich-together = El 1 y el { $top } tienen que estar juntos.
sandwich-apart = { $most ->
    [one] Entre el 1 y el { $top } tiene que haber { OR($lengths) } casilla.
   *[other] Entre el 1 y el { $top } tiene que haber { OR($lengths) } casillas.
}
sandwich-apart-ways = { $most ->
    [one] Entre el 1 y el { $top } tiene que haber { OR($lengths) } casilla, con { OR($ways) }.
   *[other] Entre el 1 y el { $top } tiene que haber { OR($lengths) } casillas, con { OR($ways) }.
}
x-sum-first = Así que { $cell } solo puede ser { OR($digits) }.
x-sum-ways = Así que { $cell } solo puede ser { OR($digits) }, y la suma es { OR($ways) }.
skyscraper-first = Así que el { $top } va en primer lugar.
skyscraper-before = { $count ->
    [one] Así que antes del { $top } solo se ve la primera cifra.
   *[other] Así que antes del { $top } se ven exactamente { $count } cifras.
}
skyscraper-before-places = { $count ->
    [one] Así que solo se ve la primera cifra antes del { $top }, que está en { OR($cells) }.
   *[other] Así que se ven exactamente { $count } cifras antes del { $top }, que está en { OR($cells) }.
}
room-counts = Así que la cifra de { $cell } tiene que indicar la posición de una casilla que admita el { $digit }.
room-places = Así que { $cell } es { OR($digits) }, y el { $digit } está en { OR($cells) }.
quad-room = { $digits ->
    [one] Así que en { $cells } tiene que haber sitio para el { $digits }.
   *[other] Así que en { $cells } tiene que haber sitio para las cifras { $digits }.
}
between-ends = Sus extremos son { $cells }, así que las cifras de la línea tienen que estar entre { $low } y { $high }.
lockout-ends = Sus extremos son { $cells }, y tienen que dejar sitio fuera del intervalo que abarcan.

## Contradictions

clash-at-once = Si { $assumed }, entonces { $clash }.
clash-after-one = Si { $assumed }, entonces { $result }. Pero en ese caso { $clash }.
clash-summary = Si { $assumed }, se deducen { $count } resultados más y, al final, { $clash }.
clash-list = Si { $assumed }, cada uno de estos resultados se deduce de los anteriores:
clash-list-end = Pero en ese caso { $clash }.

no-candidate = { $cell } se queda sin candidatos ({ $cause })
both-are = { $first } y { $second } son ambas { $digit }
no-place = el { $digit } se queda sin sitio en { $unit }
no-candidates-make = ninguna combinación de candidatos cumple { $sum }
cannot-be-made = no se puede completar { $rule }
no-digits-fit = ninguna combinación de cifras encaja con { $rule }

by-pattern = por un patrón
by-contradiction = por contradicción
its-last-candidate = su último candidato
its-last-place = su última posición en { $unit }
places-of = { $digits ->
    [one] las posiciones del { $digits } en { $unit }
   *[other] las posiciones de las cifras { $digits } en { $unit }
}
subset-in = el subconjunto desnudo de { $cells } en { $unit }
subset-of = el subconjunto desnudo de { $cells } en { $rule }
needed-for = lo exige { $rule }
cause-after = { $cause }, teniendo en cuenta { $rule }

## Each technique's name and summary

technique-full-house = última casilla
    .summary = La última casilla vacía de una unidad.
technique-hidden-single = único oculto
    .summary = Una cifra tiene una sola posición en una unidad.
technique-direct-pointing = candidatos apuntadores directos
    .summary = Un bloque limita una cifra a una línea, lo que deja un único oculto.
technique-direct-claiming = reducción línea-bloque directa
    .summary = Una línea limita una cifra a un bloque, lo que deja un único oculto.
technique-direct-hidden-pair = par oculto directo
    .summary = Dos cifras ocupan dos casillas de una unidad, lo que deja un único oculto.
technique-naked-single = único desnudo
    .summary = Una casilla tiene un solo candidato.
technique-direct-hidden-triple = trío oculto directo
    .summary = Tres cifras ocupan tres casillas de una unidad, lo que deja un único oculto.
technique-pointing = candidatos apuntadores
    .summary = Todas las posiciones de una cifra en un bloque están en una misma línea.
technique-claiming = reducción línea-bloque
    .summary = Todas las posiciones de una cifra en una línea están en un mismo bloque.
technique-naked-pair = par desnudo
    .summary = Dos casillas de una unidad solo admiten dos cifras entre las dos.
technique-x-wing = X-Wing
    .summary = Las posiciones de una cifra en dos filas están en dos columnas, o al revés.
technique-hidden-pair = par oculto
    .summary = Dos cifras de una unidad solo tienen dos posiciones entre las dos.
technique-naked-triple = trío desnudo
    .summary = Tres casillas de una unidad solo admiten tres cifras entre las tres.
technique-swordfish = Swordfish
    .summary = Las posiciones de una cifra en tres filas están en tres columnas, o al revés.
technique-hidden-triple = trío oculto
    .summary = Tres cifras de una unidad solo tienen tres posiciones entre las tres.
technique-skyscraper = rascacielos
    .summary = Dos enlaces fuertes conectados, en líneas paralelas.
technique-kite = cometa de dos cuerdas
    .summary = Dos enlaces fuertes conectados, en líneas que se cruzan.
technique-turbot-fish = Turbot Fish
    .summary = Dos enlaces fuertes conectados, al menos uno de ellos en un bloque.
technique-grouped-strong-links = enlaces fuertes agrupados
    .summary = Dos enlaces fuertes conectados, con un grupo de casillas como extremo.
technique-xy-wing = XY-Wing
    .summary = Tres casillas de dos candidatos obligan a una cifra a ir en una de dos casillas.
technique-xyz-wing = XYZ-Wing
    .summary = Una cifra debe ir en una casilla de tres candidatos o en una de dos casillas que esta ve.
technique-unique-rectangle = rectángulo único
    .summary = Cuatro casillas no pueden quedarse con dos cifras intercambiables.
technique-unique-loop = ciclo único
    .summary = Un ciclo de seis o más casillas no puede quedarse con dos cifras intercambiables.
technique-naked-quad = cuarteto desnudo
    .summary = Cuatro casillas de una unidad solo admiten cuatro cifras entre las cuatro.
technique-jellyfish = Jellyfish
    .summary = Las posiciones de una cifra en cuatro filas están en cuatro columnas, o al revés.
technique-hidden-quad = cuarteto oculto
    .summary = Cuatro cifras de una unidad solo tienen cuatro posiciones entre las cuatro.
technique-three-strong-links = tres enlaces fuertes
    .summary = Tres enlaces fuertes conectados de una misma cifra.
technique-wxyz-wing = WXYZ-Wing
    .summary = Cuatro casillas comparten cuatro candidatos, y cierta cifra debe ir en una de ellas.
technique-bug = BUG (tumba universal bivalor)
    .summary = La cuadrícula no puede quedarse con dos candidatos en todas las casillas.
technique-four-strong-links = cuatro enlaces fuertes
    .summary = Cuatro enlaces fuertes conectados de una misma cifra.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Cinco casillas comparten cinco candidatos, y cierta cifra debe ir en una de ellas.
technique-aligned-pair-exclusion = exclusión de par alineado
    .summary = Un candidato no encaja en ninguna forma válida de rellenar dos casillas.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Seis casillas comparten seis candidatos, y cierta cifra debe ir en una de ellas.
technique-x-cycle = ciclo X
    .summary = Un ciclo de implicaciones sobre una sola cifra.
technique-y-cycle = ciclo Y
    .summary = Un ciclo de implicaciones a través de casillas de dos candidatos.
technique-x-chain = cadena X
    .summary = Una cadena sobre una sola cifra lleva de un candidato a su propia negación.
technique-mixed-cycle = ciclo mixto
    .summary = Un ciclo de implicaciones a través de casillas y de unidades.
technique-forcing-chain = cadena forzada
    .summary = Una cadena por casillas y unidades demuestra que un candidato se descarta a sí mismo.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Siete casillas comparten siete candidatos, y cierta cifra debe ir en una de ellas.
technique-aligned-triple-exclusion = exclusión de trío alineado
    .summary = Un candidato no encaja en ninguna forma válida de rellenar tres casillas.
technique-nishio = Nishio
    .summary = Suponer una cifra lleva a una contradicción entre las posiciones de esa cifra.
technique-cell-chains = cadenas forzadas de casilla
    .summary = Todos los candidatos de una casilla llevan a un mismo resultado.
technique-unit-chains = cadenas forzadas de unidad
    .summary = Todas las posiciones de una cifra en una unidad llevan a un mismo resultado.
technique-dynamic-chains = cadenas forzadas dinámicas
    .summary = Cadenas ramificadas que aprovechan sus propias eliminaciones.
technique-dynamic-chains-plus = cadenas forzadas dinámicas con patrones
    .summary = Cadenas ramificadas que incluyen candidatos bloqueados, pares y X-Wings.
technique-nested-chains = cadenas forzadas anidadas
    .summary = Cadenas ramificadas que incluyen otras cadenas.
technique-last-of-sum = última casilla de una suma
    .summary = La última casilla vacía de una jaula, una flecha u otra suma.
technique-related-pair = vecinas compatibles
    .summary = Un punto, un signo o su ausencia limita una casilla según su vecina.
technique-related-line = límites de una línea
    .summary = Un termómetro, otra línea o una serie de signos limita sus casillas.
technique-cage-combination = combinaciones de jaula
    .summary = Solo algunas combinaciones de cifras dan el total de una jaula.
technique-sum-limit = límites de una suma
    .summary = Solo algunos candidatos cuadran en una flecha o en una suma que admite repeticiones.
technique-clue-limit = límites de una pista
    .summary = Solo algunos candidatos encajan con una pista, como un sándwich o una cuádrupla.
technique-common-peer = vecina común
    .summary = Una casilla ve todas las posiciones de una cifra en una unidad.
technique-required-digit = cifra obligatoria
    .summary = Una casilla ve todas las posiciones de una cifra obligatoria en una suma o una línea.
technique-innies = regla del { $total } con casillas interiores
    .summary = Al restar a unas unidades enteras las jaulas que contienen, quedan casillas de suma conocida.
technique-outies = regla del { $total } con casillas exteriores
    .summary = Unas jaulas cubren ciertas unidades, y las casillas que sobresalen tienen suma conocida.
technique-innies-and-outies = regla del { $total } con casillas interiores y exteriores
    .summary = Unas casillas interiores y otras exteriores difieren en una cantidad conocida.
technique-leftovers = ley de los sobrantes
    .summary = Lo que unas regiones dejan sin cubrir de unas líneas equivale a lo que tienen fuera de ellas.
technique-polarity = polaridad de los susurros
    .summary = Bajas y altas se alternan en una línea de susurros, y una unidad tiene pocas cifras de cada tipo.
technique-least-and-greatest = mínimo y máximo de una suma
    .summary = El mínimo de un lado de una suma es casi el máximo del otro.
technique-large-subset = subconjunto grande
    .summary = Un subconjunto desnudo u oculto de cinco casillas o más.
technique-contradiction = contradicción
    .summary = Un candidato lleva, por las reglas, a un conflicto.
technique-nested-contradiction = contradicción anidada
    .summary = Un candidato lleva a un conflicto, con otras contradicciones por el camino.
