### Italian. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = La somma delle cifre su una freccia è uguale alla cifra nel suo cerchio.
rule-arrow-numbered = La somma delle cifre su una freccia che parte da un ovale è uguale al numero di { $number } cifre al suo interno, letto da sinistra o dall’alto.
rule-cage = In una gabbia le cifre non si ripetono e la loro somma è il numero nell’angolo.
rule-anti-knight = Le caselle a una mossa di cavallo l’una dall’altra contengono cifre diverse.
rule-anti-king = Le caselle che si toccano in un angolo contengono cifre diverse.
rule-entropic = Su una linea con triangoli (entropica), tre caselle di seguito contengono sempre una cifra del terzo basso, una del medio e una dell’alto.
rule-modular = Su una linea con quadratini (modulare), 3 cifre di seguito danno sempre resti diversi se divise per 3.
rule-modular-numbered = Su una linea con quadratini e il numero { $number }, { $number } cifre di seguito danno sempre resti diversi se divise per { $number }.
rule-diagonal-up = Nessuna cifra si ripete su una diagonale segnata.
rule-diagonal-down = Nessuna cifra si ripete su una diagonale segnata.
rule-disjoint = Nessuna cifra occupa la stessa posizione in due riquadri.
rule-double-arrow = Le cifre su una linea con due punte di freccia hanno la stessa somma di quelle nei suoi due cerchi.
rule-palindrome = Una linea grigia semplice (palindromo) si legge allo stesso modo dai due estremi.
rule-clone = Le aree grigie con la stessa lettera (cloni) hanno le stesse cifre nelle stesse posizioni.
rule-index-column = Una cifra con una doppia freccia orizzontale indica in quale colonna della sua riga si trova il numero della sua colonna.
rule-index-row = Una cifra con una doppia freccia verticale indica in quale riga della sua colonna si trova il numero della sua riga.
rule-white = Le cifre unite da un pallino bianco differiscono di 1.
rule-white-numbered = Le cifre unite da un pallino bianco con il numero { $number } differiscono di { $number }.
rule-black = Se due cifre sono unite da un pallino nero, una è il doppio dell’altra.
rule-black-numbered = Se due cifre sono unite da un pallino nero con il numero { $number }, una è { $number } volte l’altra.
rule-all-white = Le cifre adiacenti in orizzontale o in verticale senza pallino in mezzo non differiscono di 1.
rule-all-white-numbered = Le cifre adiacenti in orizzontale o in verticale senza pallino in mezzo non differiscono di { $number }.
rule-all-black = Se tra due cifre adiacenti in orizzontale o in verticale non c’è un pallino, nessuna è il doppio dell’altra.
rule-all-black-numbered = Se tra due cifre adiacenti in orizzontale o in verticale non c’è un pallino, nessuna è { $number } volte l’altra.
rule-marks = In una casella con cifre scritte in piccolo va una di esse.
rule-odd = Una casella con un cerchio grigio contiene una cifra dispari.
rule-even = Una casella con un quadrato grigio contiene una cifra pari.
rule-numbered-room = Un numero in un rombo fuori dalla griglia (stanza numerata) è la cifra in posizione X da lì, dove X è la prima cifra.
rule-quad = Le cifre in un cerchietto compaiono tutte nelle quattro caselle che lo circondano.
rule-between = Le cifre su una linea semplice che unisce due cerchi sono strettamente comprese tra quelle nei cerchi.
rule-lockout = Le cifre in due rombi collegati differiscono di almeno 4. Ogni cifra sulla loro linea è maggiore di entrambe o minore di entrambe.
rule-lockout-numbered = Le cifre in due rombi collegati con il numero { $number } differiscono di almeno { $number }. Ogni cifra sulla loro linea è maggiore di entrambe o minore di entrambe.
rule-region-sum = I bordi spessi dividono una linea larga tratteggiata (somma per regioni) in tratti con la stessa somma.
rule-renban = Una linea doppia (renban) contiene una serie di cifre consecutive, in qualsiasi ordine.
rule-sandwich = Un numero senza cornice accanto a una riga o colonna (sandwich) è la somma delle cifre poste tra la sua cifra più bassa e la più alta.
rule-skyscraper = Un numero in un quadrato fuori dalla griglia (grattacieli) conta le cifre visibili da lì. Una cifra nasconde tutte quelle più basse dietro di sé.
rule-sum = Le cifre su una linea punteggiata hanno per somma il numero indicato e possono ripetersi.
rule-thermo = Le cifre su un termometro crescono a partire dal bulbo.
rule-less = Un segno tra due caselle punta verso la cifra minore.
rule-whisper = Su una linea a zigzag (whisper), ogni cifra differisce dalla successiva di almeno 5.
rule-whisper-numbered = Su una linea a zigzag con il numero { $number }, ogni cifra differisce dalla successiva di almeno { $number }.
rule-x-sum = Un numero in un cerchio fuori dalla griglia (somma X) è la somma delle prime X cifre da lì, dove X è la prima cifra.
rule-x = Le cifre unite da una X hanno somma 10.
rule-v = Le cifre unite da una V hanno somma 5.
rule-all-xv = Le cifre adiacenti in orizzontale o in verticale senza X né V in mezzo non hanno somma né 10 né 5.
rule-zipper = Su una linea con trattini trasversali (cerniera), le coppie di cifre alla stessa distanza dal centro hanno tutte la stessa somma. Una cifra al centro è quella somma.

## The noun of each kind of rule

noun-arrow = la freccia
noun-cage = la gabbia
noun-anti-knight = una mossa di cavallo
noun-anti-king = una mossa di re
noun-entropic = la linea entropica
noun-modular = la linea modulare
noun-diagonal-up = la diagonale ascendente
noun-diagonal-down = la diagonale discendente
noun-disjoint = il gruppo disgiunto
noun-double-arrow = la freccia a due punte
noun-palindrome = il palindromo
noun-clone = il clone
noun-index-column = l’indicatore di colonna
noun-index-row = l’indicatore di riga
noun-white = il pallino bianco
noun-black = il pallino nero
noun-all-white = un pallino bianco assente
noun-all-black = un pallino nero assente
noun-marks = le cifre in piccolo
noun-odd = il cerchio grigio
noun-even = il quadrato grigio
noun-numbered-room = la stanza numerata
noun-quad = la quadrupla
noun-between = la linea tra i cerchi
noun-lockout = la linea tra i rombi
noun-region-sum = la linea di somma per regioni
noun-renban = la linea renban
noun-sandwich = il sandwich
noun-skyscraper = l’indizio dei grattacieli
noun-sum = la somma
noun-thermo = il termometro
noun-less = il segno
noun-whisper = la linea whisper
noun-x-sum = la somma X
noun-x = la X
noun-v = la V
noun-all-xv = una X o una V assente
noun-zipper = la cerniera

## Grammar

list-and = { $first } e { $last }
list-or = { $first } o { $last }
range = { $first }–{ $last }
contractions = di il = del; di la = della; di l’ = dell’; di i = dei; di gli = degli; di le = delle; in il = nel; in la = nella; in l’ = nell’; in i = nei; in gli = negli; in le = nelle; a il = al; a la = alla; a l’ = all’; a i = ai; a gli = agli; a le = alle; da il = dal; da la = dalla; da l’ = dall’; da i = dai; da gli = dagli; da le = dalle

## Places

rows = { $numbers ->
    [one] la riga { $numbers }
   *[other] le righe { $numbers }
}
columns = { $numbers ->
    [one] la colonna { $numbers }
   *[other] le colonne { $numbers }
}
boxes = { $numbers ->
    [one] il riquadro { $numbers }
   *[other] i riquadri { $numbers }
}
regions-of = { $cells ->
    [one] il settore di { $cells }
   *[other] i settori di { $cells }
}
box-of = il riquadro di { $cell }
diagonal-from = la diagonale che parte da { $cell }
window-at = il settore grigio in { $cell }
spelled-cell = riga { $row }, colonna { $column }
region-starting = il settore che inizia in { $cell }
diagonal-starting = la diagonale che inizia in { $cell }

in-grid = { $lines } ({ $grid })
grid-top-left = griglia in alto a sinistra
grid-top = griglia in alto
grid-top-right = griglia in alto a destra
grid-left = griglia a sinistra
grid-centre = griglia centrale
grid-right = griglia a destra
grid-bottom-left = griglia in basso a sinistra
grid-bottom = griglia in basso
grid-bottom-right = griglia in basso a destra

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } in { $cell }
the-rule-of = { $noun } di { $cell }
the-rule-there = { $noun } in quel punto
the-rule-between = { $noun } tra { $first } e { $second }
the-numbered-rule-at = { $noun } da { $number } in { $cell }
the-clue-left = { $noun } con il numero { $number } a sinistra della riga { $line }
the-clue-right = { $noun } con il numero { $number } a destra della riga { $line }
the-clue-above = { $noun } con il numero { $number } sopra la colonna { $line }
the-clue-below = { $noun } con il numero { $number } sotto la colonna { $line }
a-rule-beside = { $noun } accanto a { $cell }
by-signs = { $count ->
    [one] secondo il segno, { $run }
   *[other] secondo i segni, { $run }
}
by-thermometers = { $count ->
    [one] secondo il termometro, { $run }
   *[other] secondo i termometri, { $run }
}

## Hints

look-in = Cerca in { $place }.
look-at = Osserva { $rule }.
technique-is = Tecnica: { $name }.
after-steps = { $count ->
    [one] Dopo un altro passaggio: { $pattern }
   *[other] Dopo altri { $count } passaggi: { $pattern }
}
wrong-count = { $count ->
    [one] Una delle cifre inserite è sbagliata.
   *[other] { $count } delle cifre inserite sono sbagliate.
}
wrong-place = Controlla { $rows }.
wrong-entry = { $digit } in { $cell }
wrong-entries = { $entries ->
    [one] La cifra { $entries } è sbagliata.
   *[other] Le cifre { $entries } sono sbagliate.
}
unmarked = È stata cancellata un’annotazione giusta.
unmarked-place = Controlla le annotazioni in { $rows }.
unmarked-cells = Nelle annotazioni di { $cells } manca la cifra giusta.
solved = Lo schema è risolto.
other-geometry = La griglia ha una dimensione o una variante diversa da quella dello schema.

## What the commands add

then = Poi
more-steps = { $count ->
    [one] Poi serve ancora 1 passaggio ({ $techniques }) per riempire { $cell }.
   *[other] Poi servono altri { $count } passaggi ({ $techniques }) per riempire { $cell }.
}
more-steps-unfinished = { $count ->
    [one] Poi segue ancora 1 passaggio ({ $techniques }), e il limite di calcolo viene raggiunto prima di riempire una casella.
   *[other] Poi seguono altri { $count } passaggi ({ $techniques }), e il limite di calcolo viene raggiunto prima di riempire una casella.
}
summed-up = --full mostra per esteso ciò che qui è riassunto.
already-full = La griglia è già completa.
draft-solved = I passaggi completano la griglia, quindi la bozza ha una sola soluzione.
draft-stops = { $count ->
    [one] La logica si ferma qui, con 1 casella vuota.
   *[other] La logica si ferma qui, con { $count } caselle vuote.
}
draft-needs-more = Ogni candidato rimasto compare in qualche soluzione, quindi si può proseguire solo con altri indizi o altre regole.
draft-too-deep = { $count ->
    [one] 1 candidato rimasto non compare in nessuna soluzione, ma non è stato trovato un passaggio che lo dimostri.
   *[other] { $count } candidati rimasti non compaiono in nessuna soluzione, ma non è stato trovato un passaggio che lo dimostri.
}
solved-in = { $count ->
    [one] Risolto in 1 passaggio.
   *[other] Risolto in { $count } passaggi.
}
rating-is = Difficoltà { $rating } ({ $technique }).
hardest-is = Tecnica più difficile: { $technique }.

## Results

place = inserisci { $digit } in { $cell }
place-last = in { $cell } resta solo la cifra { $digit }. Inserisci { $digit } in { $cell }
remove = elimina { $clauses }
remove-clause = { $digits } da { $cells }
keep = lascia { $clauses }
keep-clause = solo { $digits } in { $cells }
result = { CAP($result) }.
result-since = Poiché { $premises }, { $result }.
result-by-candidates = Visti i candidati di queste caselle, { $result }.

## Statements

cells-are = { $cells ->
    [one] { $cells } è { OR($digits) }
   *[other] { $cells } sono { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } non può essere { OR($digits) }
   *[other] { $cells } non possono essere { OR($digits) }
}
cells-are-not = { $cells ->
    [one] { $cells } non è { OR($digits) }
   *[other] { $cells } non sono { OR($digits) }
}
digit-is-in = la cifra { $digit } è in { OR($cells) }

## Singles

full-house = L’ultima casella vuota di { $unit } è in { $cell }.
full-house-digit = Lì manca solo la cifra { $digit }.
hidden-single = In { $unit }, per la cifra { $digit } resta una sola posizione.
naked-single = In { $cell } resta un solo candidato.
blocks-all = { $cells ->
    [one] La cifra { $digit } in { $cells } blocca le altre caselle vuote.
   *[other] Le cifre { $digit } in { $cells } bloccano le altre caselle vuote.
}
blocks-some = { $cells ->
    [one] La cifra { $digit } in { $cells } blocca alcune delle altre caselle vuote.
   *[other] Le cifre { $digit } in { $cells } bloccano alcune delle altre caselle vuote.
}
ruled-out-of = La cifra { $digit } era già stata esclusa da { $cells }.
units-have = { CAP($clauses) }.
its-row-has = la sua riga contiene { $digits }
its-column-has = la sua colonna contiene { $digits }
its-box-has = il suo riquadro contiene { $digits }
its-region-has = il suo settore contiene { $digits }
its-diagonal-has = la sua diagonale contiene { $digits }
ruled-out = { $digits ->
    [one] La cifra { $digits } era già stata esclusa.
   *[other] Le cifre { $digits } erano già state escluse.
}
kept-out = { $digits ->
    [one] La cifra { $digits } è esclusa da { $cells } per via di { $cause }.
   *[other] Le cifre { $digits } sono escluse da { $cells } per via di { $cause }.
}
move-from = { $move } da { $cell }
rule-with-digit = { $rule }, che la contiene già in { $cell }

## Locked candidates, subsets and fish

fits-only = In { $base }, la cifra { $digits } può stare solo in { OR($cells) }.
locked = Queste caselle sono tutte in { $cover }, dove quindi la cifra { $digits } non può stare in nessun’altra casella.
locked-leaves = Così, in { $unit }, per questa cifra resta solo { $cell }.
fish = In { $base }, la cifra { $digits } può stare solo in { $cells }. Ognuna di queste linee deve contenerla una volta, e insieme forniscono la cifra { $digits } a { $cover }, dove quindi non può stare in nessun’altra casella.
hidden-subset = In { $base }, le cifre { $digits } possono stare solo in { $cells }.
hidden-subset-clears = Devono occupare tutte queste caselle, in cui quindi non può andare nessun’altra cifra.
hidden-subset-leaves = Devono occupare tutte queste caselle, quindi per la cifra { $digit } resta solo { $cell }.
naked-subset = In { $base }, le caselle { $cells_marked } possono contenere in tutto solo { $digits }. Queste cifre servono tutte a loro, quindi lì nessun’altra casella può contenerne una.
leftovers = Confronta { $lines } con i settori che vi rientrano in gran parte. Le due zone contengono le stesse cifre. Quindi la parte che quei settori lasciano scoperta ({ $inside }) contiene le stesse cifre della parte che sporge ({ $outside }).

## Wings

wing = La figura ha il perno in { $pivot_marked } e le pinze in { $pincers_marked }.
wing-cases = Se il perno è { $x }, allora { $tip } è { $z }. Se è { $y }, allora { $far } è { $z }.
wing-xy = In entrambi i casi una pinza è { $z }, quindi non può esserlo nessuna casella che le vede tutte e due.
wing-xyz = Altrimenti il perno stesso è { $z }. Una delle tre caselle è { $z }, quindi non può esserlo nessuna casella che le vede tutte.
wing-singly-linked = Se { $tip } non è { $z }, è { $x }, e questo toglie { $x } al perno. Allora a { $group } restano in tutto solo le cifre { $rest }, che servono tutte. In entrambi i casi la cifra { $z } è in { OR($places) }, quindi non può stare in una casella che vede tutte queste posizioni.
wing-doubly-linked = La casella { $tip } è { $z } o { $x }, e toglie quella cifra a { $group }, a cui allora servono tutte le altre loro cifre. Quindi la figura contiene una volta ciascuna delle sue cifre, e una casella che vede tutte le posizioni di una cifra nella figura non può contenere quella cifra.

## Strong links

links-2 = Osserva le posizioni della cifra { $digit } in { $unit1 } e in { $unit2 }.
links-3 = Osserva le posizioni della cifra { $digit } in { $unit1 }, in { $unit2 } e in { $unit3 }.
links-4 = Osserva le posizioni della cifra { $digit } in { $unit1 }, in { $unit2 }, in { $unit3 } e in { $unit4 }.
link-1 = Se la cifra { $digit } non è in { OR($from1) }, { $unit1 } la contiene in { OR($to1) }.
link-2 = Allora non è in { OR($from2) }, quindi { $unit2 } la contiene in { OR($to2) }.
link-3 = Allora non è in { OR($from3) }, quindi { $unit3 } la contiene in { OR($to3) }.
link-4 = Allora non è in { OR($from4) }, quindi { $unit4 } la contiene in { OR($to4) }.
links-open = In ogni caso è in { OR($ends) }, quindi non può stare in una casella che vede tutte queste posizioni.
links-ring = Così si chiude un anello. Ogni volta che due di queste posizioni sono nella stessa unità, una di esse contiene la cifra { $digit }, che quindi non può stare in nessun’altra casella di quell’unità.

## Unique rectangles and loops

deadly = Le caselle { $cells_marked } possono tutte contenere { $pair }. Se non contenessero altro, le due cifre si potrebbero scambiare e lo schema avrebbe una seconda soluzione.
deadly-one-cell = Quindi { $roof } contiene un’altra cifra.
deadly-one-digit = Quindi la cifra { $extras } è in { OR($roof) }, e non in una casella che le vede tutte.
deadly-locked = In { $unit }, la cifra { $digit } può stare solo in { OR($roof) }, quindi l’altra delle due caselle contiene una cifra diversa.
deadly-naked = Quindi { OR($roof) } contiene { OR($extras) }, e insieme a { $others } esaurisce le cifre { $digits } in { $unit }.
deadly-hidden = Quindi { $roof } contengono in tutto al massimo una delle cifre { $digits }, e in { $unit } le altre devono occupare { $others }.

## The bivalue universal grave

grave = Ogni casella vuota ha due candidati, tranne { $cells_marked }. Togliendo da lì ciò che è in più ({ $extras }), anche ogni cifra avrebbe solo due posizioni in ogni unità, e una griglia così non ha mai esattamente una soluzione.
grave-one-cell = Quindi quella casella contiene { OR($extras) }.
grave-one-digit = Quindi la cifra { $extras } è in una di quelle caselle, e non in una casella che le vede tutte.
grave-two-cells = Quindi una delle due caselle contiene un candidato in più, e l’altra contiene la cifra { $digit }, che non può stare altrove nella loro unità.
grave-subset = Quindi una di quelle caselle contiene un candidato in più, e insieme a { $others } esaurisce le cifre { $digits } in { $unit }.

## Aligned exclusion

aligned = Prova tutti i modi di riempire le caselle { $cells_marked }, ognuna delle quali vede { $seen_marked }. Alcuni candidati falliscono sempre: ripetono una cifra in un’unità oppure lasciano senza candidati { OR($seen) }.

## Chains

test-candidate = Metti alla prova la cifra { $digit } in { $cell }.
test-both-ways = Metti alla prova la cifra { $digit } in { $cell }, sia come vera sia come falsa.
follow-loop = Segui un ciclo a partire dalla cifra { $digit } in { $cell }.
try-candidates = Prova ogni candidato di { $cases_marked }.
try-places = Prova ogni posizione della cifra { $digit } in { $unit }.
chain-refutes = Questo contraddice l’ipotesi, che quindi è falsa.
chain-clashes = Ma { $clash_cell } non può allo stesso tempo essere { $clash_digit } e non essere { $clash_digit }, quindi l’ipotesi è falsa.
loop-closes = Il ciclo si chiude, quindi o vale tutto questo o vale il contrario di ogni passaggio. Un candidato che in entrambi i casi vede la propria cifra nel ciclo non può essere vero.
both-agree = I due casi portano allo stesso risultato.
all-agree = Tutti i casi portano allo stesso risultato.

if-alone = Se { $assumed }, non c’è altro da dimostrare.
if-then = Se { $assumed }, allora { $results }.
so = { $earlier }, quindi { $next }
if-branches = Se { $assumed }:
if-net = Se { $assumed }, una rete di { $count } implicazioni dimostra che { $ends }.
and-also = { $earlier }, e anche che { $next }

last-candidate = ultimo candidato
last-place = ultima posizione in { $unit }
by-technique = tecnica: { $technique }

## Patterns under rules

confined-to-unit = Quindi non può stare in nessun’altra casella di { $unit }.
confined = Quindi non può stare in una casella che le vede tutte.
confined-through = Quindi non può stare in una casella che le vede tutte, considerando anche { $rules }.
unit-subset = In { $unit }, le caselle { $cells } possono contenere in tutto solo le cifre { $digits }. Quindi lì nessun’altra casella può contenerne una.
hidden-subset-only = Quindi queste caselle non contengono altro.
group-subset = Le caselle { $cells } sono diverse tra loro per via di { $rule }, e possono contenere in tutto solo { $digits }. Quindi nessuna di queste cifre può stare in una casella che vede tutte le sue posizioni in quel gruppo.
every-filling = Prova i modi di riempire le sue caselle, ricordando che quelle che si vedono devono contenere cifre diverse.
required = Quindi { $claim }.
however-filled = Comunque si riempiano le sue caselle, { $claim }.
claim-cells = { $digits ->
    [one] la cifra { $digits } deve comparire tra le caselle { $cells }, e non può stare in una casella che le vede tutte
   *[other] le cifre { $digits } devono comparire tra le caselle { $cells }, e non possono stare in una casella che le vede tutte
}
claim-places = { $places ->
    [one] { $places }. Nessuna casella che vede tutte queste posizioni può contenerla
   *[other] { $places }. Nessuna casella che vede tutte le posizioni di una cifra può contenerla
}
polarity = Conta le cifre { $digits } in { $unit }. Le cifre basse e quelle alte si alternano lungo { $rules }. Quindi { $cells } contengono almeno { $least } di queste { $count } cifre, e un candidato che ne richiederebbe troppe è impossibile.

## Sums

sum-by-rules = Secondo { $rules }, { $equation }.
sum-now = Con le cifre già inserite, { $equation }.
sum-ways = Questo si ottiene solo con { OR($ways) }.
total-one-cell = { CAP($rule) } ha una sola casella.
total-last-cell = { CAP($rule) } finora totalizza { $made }, quindi la sua ultima casella è { $equation }.
total-ways = { CAP($rule) } si ottiene solo con { OR($ways) }.
total-needs = { CAP($rule) } richiede un totale di { $rest } in { $cells }.
total-needs-more = { CAP($rule) } richiede ancora un totale di { $rest } in { $cells }.
total-needs-more-ways = { CAP($rule) } richiede ancora un totale di { $rest } in { $cells }, che si ottiene solo con { OR($ways) }.
sum-least = Il valore di { $side } è almeno { $total }.
sum-greatest = Il valore di { $side } è al massimo { $total }.
sum-room = Questi limiti valgono perché le caselle di una stessa unità contengono cifre diverse. Nessun candidato può spingere un lato oltre il limite dell’altro.

## The rule of 45

innies-total = { $units ->
    [one] La somma di { $units } è { $whole }, e quella delle gabbie al suo interno è { $cages }.
   *[other] La somma di { $units } è { $whole }, e quella delle gabbie al loro interno è { $cages }.
}
outies-total = La somma di { $units } è { $whole }, e quella delle gabbie che coprono questa zona è { $cages }.
both-total = La somma di { $units } è { $whole }. Alcune gabbie, di somma { $cages }, coprono questa zona tranne { $innies }, e comprendono in più { $outies }. Quindi { $equation }.
leftover-total = { $count ->
    [one] Quindi { $cells } è { $equation }.
   *[other] Quindi { $cells } hanno somma { $equation }.
}
the-innies = { $cells ->
    [one] l’innie { $cells }
   *[other] gli innie { $cells }
}
the-outies = { $cells ->
    [one] l’outie { $cells }
   *[other] gli outie { $cells }
}
by-innies = { $equation }, secondo gli innie di { $units }
by-outies = { $equation }, secondo gli outie di { $units }
by-both = { $equation }, secondo gli innie e gli outie di { $units }

## What a clue allows

sandwich-together = Le cifre 1 e { $top } devono essere una accanto all’altra.
sandwich-apart = { $most ->
    [one] Le cifre 1 e { $top } devono essere separate da { OR($lengths) } casella.
   *[other] Le cifre 1 e { $top } devono essere separate da { OR($lengths) } caselle.
}
sandwich-apart-ways = { $most ->
    [one] Le cifre 1 e { $top } devono essere separate da { OR($lengths) } casella, con in mezzo { OR($ways) }.
   *[other] Le cifre 1 e { $top } devono essere separate da { OR($lengths) } caselle, con in mezzo { OR($ways) }.
}
x-sum-first = Quindi { $cell } può essere solo { OR($digits) }.
x-sum-ways = Quindi { $cell } può essere solo { OR($digits) }, e la somma è { OR($ways) }.
skyscraper-first = Quindi la cifra { $top } viene per prima.
skyscraper-before = { $count ->
    [one] Quindi davanti alla cifra { $top } si vede solo la prima cifra.
   *[other] Quindi davanti alla cifra { $top } si vedono esattamente { $count } cifre.
}
skyscraper-before-places = { $count ->
    [one] Quindi si vede solo la prima cifra davanti alla cifra { $top }, che è in { OR($cells) }.
   *[other] Quindi si vedono esattamente { $count } cifre davanti alla cifra { $top }, che è in { OR($cells) }.
}
room-counts = Quindi la cifra in { $cell } deve indicare una casella che possa contenere { $digit }.
room-places = Quindi { $cell } è { OR($digits) }, e la cifra { $digit } è in { OR($cells) }.
quad-room = Quindi in { $cells } deve esserci posto per { $digits }.
between-ends = I suoi estremi sono { $cells }, quindi le cifre della linea devono stare tra { $low } e { $high }.
lockout-ends = I suoi estremi sono { $cells }, e devono lasciare spazio fuori dal loro intervallo.

## Contradictions

clash-at-once = Se { $assumed }, allora { $clash }.
clash-after-one = Se { $assumed }, allora { $result }. Ma in tal caso { $clash }.
clash-summary = Se { $assumed }, seguono altri { $count } risultati, e alla fine { $clash }.
clash-list = Se { $assumed }, ognuno di questi risultati segue dai precedenti:
clash-list-end = Ma in tal caso { $clash }.

no-candidate = { $cell } non ha più candidati ({ $cause })
both-are = { $first } e { $second } sono entrambe { $digit }
no-place = la cifra { $digit } non ha più posto in { $unit }
no-candidates-make = nessuna scelta di candidati dà { $sum }
cannot-be-made = { $rule } non si può ottenere
no-digits-fit = nessuna scelta di cifre rispetta { $rule }

by-pattern = grazie a una figura
by-contradiction = per assurdo
its-last-candidate = il suo ultimo candidato
its-last-place = la sua ultima posizione in { $unit }
places-of = { $digits ->
    [one] le posizioni della cifra { $digits } in { $unit }
   *[other] le posizioni delle cifre { $digits } in { $unit }
}
subset-in = il sottoinsieme nudo { $cells } in { $unit }
subset-of = il sottoinsieme nudo { $cells } di { $rule }
needed-for = serve per { $rule }
cause-after = { $cause }, considerando { $rule }

## Techniques

technique-full-house = ultima casella
    .summary = L’ultima casella vuota di un’unità.
technique-hidden-single = singolo nascosto
    .summary = Una cifra ha una sola posizione in un’unità.
technique-direct-pointing = pointing diretto
    .summary = Un riquadro confina una cifra in una linea, e resta un singolo nascosto.
technique-direct-claiming = claiming diretto
    .summary = Una linea confina una cifra in un riquadro, e resta un singolo nascosto.
technique-direct-hidden-pair = coppia nascosta diretta
    .summary = Due cifre occupano due caselle di un’unità, e resta un singolo nascosto.
technique-naked-single = singolo nudo
    .summary = Una casella ha un solo candidato.
technique-direct-hidden-triple = tripla nascosta diretta
    .summary = Tre cifre occupano tre caselle di un’unità, e resta un singolo nascosto.
technique-pointing = pointing
    .summary = Le posizioni di una cifra in un riquadro sono tutte sulla stessa linea.
technique-claiming = claiming
    .summary = Le posizioni di una cifra in una linea sono tutte nello stesso riquadro.
technique-naked-pair = coppia nuda
    .summary = Due caselle di un’unità hanno in tutto due candidati.
technique-x-wing = X-Wing
    .summary = Le posizioni di una cifra in due righe stanno in due colonne, o viceversa.
technique-hidden-pair = coppia nascosta
    .summary = Due cifre hanno in tutto due posizioni in un’unità.
technique-naked-triple = tripla nuda
    .summary = Tre caselle di un’unità hanno in tutto tre candidati.
technique-swordfish = Swordfish
    .summary = Le posizioni di una cifra in tre righe stanno in tre colonne, o viceversa.
technique-hidden-triple = tripla nascosta
    .summary = Tre cifre hanno in tutto tre posizioni in un’unità.
technique-skyscraper = Skyscraper
    .summary = Due legami forti collegati, su linee parallele.
technique-kite = Two-String Kite
    .summary = Due legami forti collegati, su linee che si incrociano.
technique-turbot-fish = Turbot Fish
    .summary = Due legami forti collegati, di cui almeno uno in un riquadro.
technique-grouped-strong-links = legami forti a gruppi
    .summary = Due legami forti collegati, con un gruppo di caselle come estremo.
technique-xy-wing = XY-Wing
    .summary = Tre caselle con due candidati ciascuna forzano una cifra in una di due caselle.
technique-xyz-wing = XYZ-Wing
    .summary = Una cifra deve stare in una casella con tre candidati o in una di due caselle che questa vede.
technique-unique-rectangle = rettangolo unico
    .summary = Quattro caselle non devono restare con due cifre che si potrebbero scambiare.
technique-unique-loop = ciclo unico
    .summary = Un ciclo di sei o più caselle non deve restare con due cifre che si potrebbero scambiare.
technique-naked-quad = quadrupla nuda
    .summary = Quattro caselle di un’unità hanno in tutto quattro candidati.
technique-jellyfish = Jellyfish
    .summary = Le posizioni di una cifra in quattro righe stanno in quattro colonne, o viceversa.
technique-hidden-quad = quadrupla nascosta
    .summary = Quattro cifre hanno in tutto quattro posizioni in un’unità.
technique-three-strong-links = tre legami forti
    .summary = Tre legami forti collegati, sulla stessa cifra.
technique-wxyz-wing = WXYZ-Wing
    .summary = Quattro caselle si dividono quattro candidati, e una certa cifra deve stare in una di esse.
technique-bug = BUG (bivalue universal grave)
    .summary = La griglia non deve restare con due candidati in ogni casella.
technique-four-strong-links = quattro legami forti
    .summary = Quattro legami forti collegati, sulla stessa cifra.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Cinque caselle si dividono cinque candidati, e una certa cifra deve stare in una di esse.
technique-aligned-pair-exclusion = esclusione per coppia allineata
    .summary = Un candidato non compare in nessun modo valido di riempire due caselle.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Sei caselle si dividono sei candidati, e una certa cifra deve stare in una di esse.
technique-x-cycle = X-Cycle
    .summary = Un ciclo di implicazioni su una sola cifra.
technique-y-cycle = Y-Cycle
    .summary = Un ciclo di implicazioni attraverso caselle con due candidati.
technique-x-chain = X-Chain
    .summary = Una catena su una sola cifra porta da un candidato alla sua negazione.
technique-mixed-cycle = ciclo misto
    .summary = Un ciclo di implicazioni che passa sia per caselle sia per unità.
technique-forcing-chain = catena forzata
    .summary = Una catena attraverso caselle e unità dimostra che un candidato si esclude da sé.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Sette caselle si dividono sette candidati, e una certa cifra deve stare in una di esse.
technique-aligned-triple-exclusion = esclusione per tripla allineata
    .summary = Un candidato non compare in nessun modo valido di riempire tre caselle.
technique-nishio = Nishio
    .summary = Ipotizzare una cifra porta a una contraddizione tra le posizioni di quella cifra.
technique-cell-chains = catene forzate di casella
    .summary = Tutti i candidati di una casella portano allo stesso risultato.
technique-unit-chains = catene forzate di unità
    .summary = Tutte le posizioni di una cifra in un’unità portano allo stesso risultato.
technique-dynamic-chains = catene forzate dinamiche
    .summary = Catene ramificate, che sfruttano le proprie eliminazioni.
technique-dynamic-chains-plus = catene forzate dinamiche con figure
    .summary = Catene ramificate con dentro candidati bloccati, coppie e X-Wing.
technique-nested-chains = catene forzate annidate
    .summary = Catene ramificate con dentro altre catene.
technique-last-of-sum = ultima casella di una somma
    .summary = L’ultima casella vuota di una gabbia, di una freccia o di un’altra somma.
technique-related-pair = vicini compatibili
    .summary = Un pallino, un segno o la loro assenza limita una casella in base alla vicina.
technique-related-line = limiti di una linea
    .summary = Un termometro, un’altra linea o una serie di segni limita le proprie caselle.
technique-cage-combination = combinazioni di una gabbia
    .summary = Solo alcune combinazioni di cifre danno il totale di una gabbia.
technique-sum-limit = limiti di una somma
    .summary = Solo alcuni candidati completano una freccia, o una somma in cui le cifre possono ripetersi.
technique-clue-limit = limiti di un indizio
    .summary = Solo alcuni candidati rispettano un indizio come un sandwich o una quadrupla.
technique-common-peer = vicino comune
    .summary = Una casella vede tutte le posizioni di una cifra in un’unità.
technique-required-digit = cifra obbligata
    .summary = Una casella vede tutte le posizioni di una cifra che una somma o una linea deve contenere.
technique-innies = regola del { $total }, con gli innie
    .summary = Tolte da unità intere le gabbie al loro interno, restano caselle di somma nota.
technique-outies = regola del { $total }, con gli outie
    .summary = Le gabbie coprono alcune unità, e le caselle che sporgono hanno una somma nota.
technique-innies-and-outies = regola del { $total }, con innie e outie
    .summary = Alcuni innie e alcuni outie differiscono di un valore noto.
technique-leftovers = legge degli avanzi
    .summary = Ciò che i settori lasciano scoperto di alcune linee è uguale a ciò che hanno fuori da esse.
technique-polarity = polarità delle linee whisper
    .summary = Su una linea whisper si alternano cifre basse e alte, e un’unità ne ha poche per tipo.
technique-least-and-greatest = minimo e massimo di una somma
    .summary = Il minimo possibile per un lato di una somma è quasi il massimo possibile per l’altro.
technique-large-subset = sottoinsieme grande
    .summary = Un sottoinsieme nudo o nascosto di cinque o più caselle.
technique-contradiction = contraddizione
    .summary = Un candidato porta, attraverso le regole, a un conflitto.
technique-nested-contradiction = contraddizione annidata
    .summary = Un candidato porta a un conflitto, con altre contraddizioni lungo il percorso.
