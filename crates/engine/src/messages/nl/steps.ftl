### Dutch. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = De cijfers op een pijl zijn opgeteld gelijk aan het cijfer in de cirkel.
rule-arrow-numbered = De cijfers op een pijl vanuit een ovaal zijn opgeteld gelijk aan het getal van { $number } cijfers daarin, van links of van boven gelezen.
rule-cage = In een kooi komt geen cijfer dubbel voor, en het getal in de hoek is de som van de cijfers.
rule-anti-knight = Vakjes die een paardensprong uit elkaar liggen, bevatten verschillende cijfers.
rule-anti-king = Vakjes die elkaar met een hoek raken, bevatten verschillende cijfers.
rule-entropic = Op een lijn met driehoekjes (entropie) bevatten drie vakjes op rij altijd een cijfer uit het laagste, het middelste en het hoogste derde deel.
rule-modular = Op een lijn met vierkantjes (modulo) geven 3 cijfers op rij altijd verschillende resten bij deling door 3.
rule-modular-numbered = Op een lijn met vierkantjes en een { $number } geven { $number } cijfers op rij altijd verschillende resten bij deling door { $number }.
rule-diagonal-up = Op een gemarkeerde diagonaal komt geen cijfer dubbel voor.
rule-diagonal-down = Op een gemarkeerde diagonaal komt geen cijfer dubbel voor.
rule-disjoint = Geen cijfer staat in twee blokken op dezelfde plaats.
rule-double-arrow = De cijfers op een lijn met twee pijlpunten hebben dezelfde som als die in de twee cirkels.
rule-palindrome = Een effen grijze lijn (palindroom) leest vanaf beide uiteinden hetzelfde.
rule-clone = Grijze gebieden met dezelfde letter (klonen) hebben dezelfde cijfers op dezelfde plaatsen.
rule-index-column = Een cijfer met een liggende dubbele pijl geeft aan in welke kolom van zijn rij het nummer van zijn eigen kolom staat.
rule-index-row = Een cijfer met een staande dubbele pijl geeft aan in welke rij van zijn kolom het nummer van zijn eigen rij staat.
rule-white = Cijfers met een witte stip ertussen verschillen 1 van elkaar.
rule-white-numbered = Cijfers met een witte stip met een { $number } ertussen verschillen { $number } van elkaar.
rule-black = Van twee cijfers met een zwarte stip ertussen is het ene het dubbele van het andere.
rule-black-numbered = Van twee cijfers met een zwarte stip met een { $number } ertussen is het ene { $number } keer het andere.
rule-all-white = Cijfers direct naast of boven elkaar zonder stip ertussen verschillen niet 1 van elkaar.
rule-all-white-numbered = Cijfers direct naast of boven elkaar zonder stip ertussen verschillen niet { $number } van elkaar.
rule-all-black = Van twee cijfers direct naast of boven elkaar zonder stip ertussen is het ene nooit het dubbele van het andere.
rule-all-black-numbered = Van twee cijfers direct naast of boven elkaar zonder stip ertussen is het ene nooit { $number } keer het andere.
rule-marks = In een vakje met kleine cijfertjes komt een van die cijfers.
rule-odd = Een vakje met een grijze cirkel bevat een oneven cijfer.
rule-even = Een vakje met een grijs vierkant bevat een even cijfer.
rule-numbered-room = Een getal in een ruit buiten het diagram (kamernummer) is het cijfer op plaats X van daaraf; X is het eerste cijfer.
rule-quad = De cijfers in een kleine cirkel komen allemaal voor in de vier vakjes eromheen.
rule-between = De cijfers op een gewone lijn tussen twee cirkels zijn groter dan het cijfer in de ene cirkel en kleiner dan dat in de andere.
rule-lockout = De cijfers in twee verbonden ruiten verschillen minstens 4. Elk cijfer op hun lijn is groter dan beide of kleiner dan beide.
rule-lockout-numbered = De cijfers in twee verbonden ruiten met een { $number } verschillen minstens { $number }. Elk cijfer op hun lijn is groter dan beide of kleiner dan beide.
rule-region-sum = De dikke randen verdelen een brede streepjeslijn (gebiedssom) in stukken met dezelfde som.
rule-renban = Op een dubbele lijn (renban) staat een reeks opeenvolgende cijfers, in willekeurige volgorde.
rule-sandwich = Een getal zonder kader naast een rij of kolom (sandwich) is de som van de cijfers tussen het laagste en het hoogste cijfer daarvan.
rule-skyscraper = Een getal in een vierkant buiten het diagram (wolkenkrabbers) telt de cijfers die van daaraf te zien zijn. Een cijfer verbergt alle lagere erachter.
rule-sum = Het getal bij een stippellijn is de som van de cijfers erop; die mogen vaker voorkomen.
rule-thermo = De cijfers op een thermometer lopen op vanaf de bol.
rule-less = Een teken tussen twee vakjes wijst met de punt naar het kleinste cijfer.
rule-whisper = Op een zigzaglijn (fluisterlijn) verschilt elk cijfer minstens 5 van het volgende.
rule-whisper-numbered = Op een zigzaglijn met een { $number } verschilt elk cijfer minstens { $number } van het volgende.
rule-x-sum = Een getal in een cirkel buiten het diagram (X-som) is de som van de eerste X cijfers van daaraf; X is het eerste cijfer.
rule-x = Cijfers met een X ertussen zijn samen 10.
rule-v = Cijfers met een V ertussen zijn samen 5.
rule-all-xv = Cijfers direct naast of boven elkaar zonder X of V ertussen zijn samen geen 10 en geen 5.
rule-zipper = Op een lijn met dwarsstreepjes (rits) hebben alle paren cijfers die even ver van het midden liggen dezelfde som. Een cijfer in het midden is die som.

## The noun of each kind of rule

noun-arrow = de pijl
noun-cage = de kooi
noun-anti-knight = een paardensprong
noun-anti-king = een koningszet
noun-entropic = de entropielijn
noun-modular = de modulolijn
noun-diagonal-up = de stijgende diagonaal
noun-diagonal-down = de dalende diagonaal
noun-disjoint = de positiegroep
noun-double-arrow = de dubbele pijl
noun-palindrome = het palindroom
noun-clone = de kloon
noun-index-column = de kolomwijzer
noun-index-row = de rijwijzer
noun-white = de witte stip
noun-black = de zwarte stip
noun-all-white = een ontbrekende witte stip
noun-all-black = een ontbrekende zwarte stip
noun-marks = de kleine cijfertjes
noun-odd = de grijze cirkel
noun-even = het grijze vierkant
noun-numbered-room = het kamernummer
noun-quad = het viertal
noun-between = de tussenlijn
noun-lockout = de lockoutlijn
noun-region-sum = de gebiedssomlijn
noun-renban = de renbanlijn
noun-sandwich = de sandwich
noun-skyscraper = het wolkenkrabbergetal
noun-sum = de som
noun-thermo = de thermometer
noun-less = het teken
noun-whisper = de fluisterlijn
noun-x-sum = de X-som
noun-x = de X
noun-v = de V
noun-all-xv = een ontbrekende X of V
noun-zipper = de ritslijn

## Grammar

list-and = { $first } en { $last }
list-or = { $first } of { $last }
range = { $first } t/m { $last }
contractions = -

## Places

rows = { $numbers ->
    [one] rij { $numbers }
   *[other] de rijen { $numbers }
}
columns = { $numbers ->
    [one] kolom { $numbers }
   *[other] de kolommen { $numbers }
}
boxes = { $numbers ->
    [one] blok { $numbers }
   *[other] de blokken { $numbers }
}
regions-of = { $cells ->
    [one] het gebied van { $cells }
   *[other] de gebieden van { $cells }
}
box-of = het blok van { $cell }
diagonal-from = de diagonaal vanaf { $cell }
window-at = het grijze blok bij { $cell }
spelled-cell = rij { $row }, kolom { $column }
region-starting = het gebied dat begint bij { $cell }
diagonal-starting = de diagonaal die begint bij { $cell }

in-grid = { $lines } ({ $grid })
grid-top-left = diagram linksboven
grid-top = bovenste diagram
grid-top-right = diagram rechtsboven
grid-left = linkerdiagram
grid-centre = middelste diagram
grid-right = rechterdiagram
grid-bottom-left = diagram linksonder
grid-bottom = onderste diagram
grid-bottom-right = diagram rechtsonder

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } bij { $cell }
the-rule-of = { $noun } van { $cell }
the-rule-there = { $noun } daar
the-rule-between = { $noun } tussen { $first } en { $second }
the-numbered-rule-at = { $noun } van { $number } bij { $cell }
the-clue-left = { $noun } { $number } links van rij { $line }
the-clue-right = { $noun } { $number } rechts van rij { $line }
the-clue-above = { $noun } { $number } boven kolom { $line }
the-clue-below = { $noun } { $number } onder kolom { $line }
a-rule-beside = { $noun } bij { $cell }
by-signs = { $count ->
    [one] volgens het teken geldt { $run }
   *[other] volgens de tekens geldt { $run }
}
by-thermometers = { $count ->
    [one] volgens de thermometer geldt { $run }
   *[other] volgens de thermometers geldt { $run }
}

## Hints

look-in = Zoek in { $place }.
look-at = Kijk naar { $rule }.
technique-is = Techniek: { $name }.
after-steps = { $count ->
    [one] Na één andere stap: { $pattern }
   *[other] Na { $count } andere stappen: { $pattern }
}
wrong-count = { $count ->
    [one] Eén ingevuld cijfer is fout.
   *[other] Er zijn { $count } ingevulde cijfers fout.
}
wrong-place = Controleer { $rows }.
wrong-entry = de { $digit } in { $cell }
wrong-entries = { $entries ->
    [one] { CAP($entries) } is fout.
   *[other] { CAP($entries) } zijn fout.
}
unmarked = Er is een potloodcijfer uitgegumd dat juist was.
unmarked-place = Controleer de potloodcijfers in { $rows }.
unmarked-cells = Het juiste cijfer ontbreekt bij de potloodcijfers van { $cells }.
solved = De puzzel is opgelost.
other-geometry = Het diagram is van een ander formaat of een andere variant dan de puzzel.

## What the commands add

then = Daarna
more-steps = { $count ->
    [one] Daarna is er nog 1 stap nodig ({ $techniques }) om { $cell } in te vullen.
   *[other] Daarna zijn er nog { $count } stappen nodig ({ $techniques }) om { $cell } in te vullen.
}
more-steps-unfinished = { $count ->
    [one] Daarna volgt nog 1 stap ({ $techniques }), en het rekenbudget is op voordat er een vakje is ingevuld.
   *[other] Daarna volgen nog { $count } stappen ({ $techniques }), en het rekenbudget is op voordat er een vakje is ingevuld.
}
summed-up = Met --full wordt uitgeschreven wat hier is samengevat.
already-full = Het diagram is al vol.
draft-solved = De stappen vullen het diagram, dus het ontwerp heeft één oplossing.
draft-stops = { $count ->
    [one] Hier houdt de logica op, met 1 leeg vakje.
   *[other] Hier houdt de logica op, met { $count } lege vakjes.
}
draft-needs-more = Elke overgebleven kandidaat staat in een oplossing, dus alleen meer gegevens of regels helpen verder.
draft-too-deep = { $count ->
    [one] 1 overgebleven kandidaat staat in geen enkele oplossing, maar er is geen stap gevonden die dat aantoont.
   *[other] { $count } overgebleven kandidaten staan in geen enkele oplossing, maar er is geen stap gevonden die dat aantoont.
}
solved-in = { $count ->
    [one] Opgelost in 1 stap.
   *[other] Opgelost in { $count } stappen.
}
rating-is = Moeilijkheid { $rating } ({ $technique }).
hardest-is = Moeilijkste techniek: { $technique }.

## Results

place = zet { $digit } in { $cell }
place-last = voor { $cell } blijft alleen { $digit } over. Zet { $digit } in { $cell }
remove = schrap { $clauses }
remove-clause = { $digits } uit { $cells }
keep = behoud { $clauses }
keep-clause = alleen { $digits } in { $cells }
result = { CAP($result) }.
result-since = Er geldt: { $premises }. Dus: { $result }.
result-by-candidates = Uit de kandidaten van deze vakjes volgt: { $result }.

## Statements

cells-are = { $cells ->
    [one] { $cells } is { OR($digits) }
   *[other] { $cells } zijn { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } kan geen { OR($digits) } zijn
   *[other] { $cells } kunnen geen { OR($digits) } zijn
}
cells-are-not = { $cells ->
    [one] { $cells } is geen { OR($digits) }
   *[other] { $cells } zijn geen { OR($digits) }
}
digit-is-in = de { $digit } staat in { OR($cells) }

## Singles

full-house = Het laatste lege vakje van { $unit } is { $cell }.
full-house-digit = Daar ontbreekt alleen de { $digit }.
hidden-single = In { $unit } is voor de { $digit } nog maar één plaats over.
naked-single = In { $cell } is nog maar één kandidaat over.
blocks-all = { $cells ->
    [one] De { $digit } in { $cells } blokkeert de andere lege vakjes.
   *[other] De cijfers { $digit } in { $cells } blokkeren de andere lege vakjes.
}
blocks-some = { $cells ->
    [one] De { $digit } in { $cells } blokkeert een deel van de andere lege vakjes.
   *[other] De cijfers { $digit } in { $cells } blokkeren een deel van de andere lege vakjes.
}
ruled-out-of = In { $cells } was de { $digit } al uitgesloten.
units-have = { CAP($clauses) }.
its-row-has = de rij bevat { $digits }
its-column-has = de kolom bevat { $digits }
its-box-has = het blok bevat { $digits }
its-region-has = het gebied bevat { $digits }
its-diagonal-has = de diagonaal bevat { $digits }
ruled-out = { $digits ->
    [one] De { $digits } was al uitgesloten.
   *[other] De cijfers { $digits } waren al uitgesloten.
}
kept-out = { $digits ->
    [one] De { $digits } is in { $cells } uitgesloten door { $cause }.
   *[other] De cijfers { $digits } zijn in { $cells } uitgesloten door { $cause }.
}
move-from = { $move } vanaf { $cell }
rule-with-digit = { $rule }, waar dat cijfer al in { $cell } staat

## Locked candidates, subsets and fish

fits-only = In { $base } past de { $digits } alleen in { OR($cells) }.
locked = Die vakjes liggen allemaal in { $cover }, dus daar kan de { $digits } nergens anders staan.
locked-leaves = In { $unit } blijft voor dat cijfer dan alleen { $cell } over.
fish = In { $base } past de { $digits } alleen in { $cells }. Elk van deze lijnen heeft één { $digits } nodig, en samen leggen ze beslag op elke { $digits } van { $cover }, dus daar kan dat cijfer nergens anders staan.
hidden-subset = In { $base } passen de cijfers { $digits } alleen in { $cells }.
hidden-subset-clears = Ze hebben al die vakjes nodig, dus daar kan geen ander cijfer in.
hidden-subset-leaves = Ze hebben al die vakjes nodig, dus voor de { $digit } blijft alleen { $cell } over.
naked-subset = In { $base } kunnen { $cells_marked } samen alleen { $digits } bevatten. Deze vakjes hebben al die cijfers nodig, dus geen ander vakje daar kan er een van bevatten.
leftovers = Vergelijk { $lines } met de gebieden die daar grotendeels in liggen. Beide bevatten dezelfde cijfers. Wat die gebieden onbedekt laten ({ $inside }), bevat dus dezelfde cijfers als wat ervan uitsteekt ({ $outside }).

## Wings

wing = De wing heeft { $pivot_marked } als spil, en { $pincers_marked } als vleugels.
wing-cases = Als de spil { $x } is, dan is { $tip } een { $z }. Als de spil { $y } is, dan is { $far } een { $z }.
wing-xy = In beide gevallen is een van de vleugels { $z }, dus een vakje dat ze allebei ziet, kan dat niet zijn.
wing-xyz = Anders is de spil zelf { $z }. Een van de drie is { $z }, dus een vakje dat ze allemaal ziet, kan dat niet zijn.
wing-singly-linked = Als { $tip } geen { $z } is, dan is het een { $x }, en valt de { $x } weg uit de spil. Dan hebben { $group } samen alleen { $rest } over, en die hebben ze allemaal nodig. In beide gevallen staat de { $z } in { OR($places) }, dus een vakje dat al die plaatsen ziet, kan dat cijfer niet bevatten.
wing-doubly-linked = In { $tip } staat { $z } of { $x }, en dat cijfer valt weg uit { $group }, die dan al hun andere cijfers nodig hebben. De wing bevat dus elk van zijn cijfers één keer, en een vakje dat alle plaatsen van een cijfer in de wing ziet, kan dat cijfer niet bevatten.

## Strong links

links-2 = Kijk naar de plaatsen voor de { $digit } in { $unit1 } en { $unit2 }.
links-3 = Kijk naar de plaatsen voor de { $digit } in { $unit1 }, { $unit2 } en { $unit3 }.
links-4 = Kijk naar de plaatsen voor de { $digit } in { $unit1 }, { $unit2 }, { $unit3 } en { $unit4 }.
link-1 = Als de { $digit } niet in { OR($from1) } staat, heeft { $unit1 } dat cijfer in { OR($to1) }.
link-2 = Dan staat het niet in { OR($from2) }, dus heeft { $unit2 } het in { OR($to2) }.
link-3 = Dan staat het niet in { OR($from3) }, dus heeft { $unit3 } het in { OR($to3) }.
link-4 = Dan staat het niet in { OR($from4) }, dus heeft { $unit4 } het in { OR($to4) }.
links-open = Het staat hoe dan ook in { OR($ends) }, dus een vakje dat al die plaatsen ziet, kan het niet bevatten.
links-ring = Daarmee is de ring gesloten. Waar twee van deze plaatsen in één eenheid liggen, bevat een ervan de { $digit }, dus geen ander vakje daar kan dat cijfer bevatten.

## Unique rectangles and loops

deadly = De vakjes { $cells_marked } kunnen allemaal { $pair } bevatten. Als er niets anders in stond, kon je de twee cijfers verwisselen en had de puzzel een tweede oplossing.
deadly-one-cell = In { $roof } staat dus een ander cijfer.
deadly-one-digit = De { $extras } staat dus in { OR($roof) }, en niet in een vakje dat ze allemaal ziet.
deadly-locked = In { $unit } past de { $digit } alleen in { OR($roof) }, dus in het andere van die twee vakjes staat een ander cijfer.
deadly-naked = In { OR($roof) } staat dus { OR($extras) }, en samen met { $others } legt dat vakje in { $unit } beslag op { $digits }.
deadly-hidden = In { $roof } samen staat dus hoogstens één van de cijfers { $digits }, en in { $unit } heeft de rest { $others } nodig.

## The bivalue universal grave

grave = Elk leeg vakje heeft twee kandidaten, behalve { $cells_marked }. Zonder de extra { $extras } daar zou elk cijfer ook precies twee plaatsen in elke eenheid hebben, en zo'n diagram heeft nooit precies één oplossing.
grave-one-cell = In dat vakje staat dus { OR($extras) }.
grave-one-digit = De { $extras } staat dus in een van die vakjes, en niet in een vakje dat ze allemaal ziet.
grave-two-cells = Het ene vakje bevat dus een extra kandidaat, en het andere de { $digit }, die in hun eenheid nergens anders past.
grave-subset = Een van die vakjes bevat dus een extra kandidaat, en legt samen met { $others } in { $unit } beslag op { $digits }.

## Aligned exclusion

aligned = Probeer elke invulling van { $cells_marked }, die allemaal { $seen_marked } zien. Sommige kandidaten lopen altijd vast: ze herhalen een cijfer in een eenheid, of laten niets over voor { OR($seen) }.

## Chains

test-candidate = Test de { $digit } in { $cell }.
test-both-ways = Test de { $digit } in { $cell } als waar en als onwaar.
follow-loop = Volg een lus vanaf de { $digit } in { $cell }.
try-candidates = Probeer elke kandidaat van { $cases_marked }.
try-places = Probeer elke plaats voor de { $digit } in { $unit }.
chain-refutes = Dat is in tegenspraak met de aanname, dus die is onjuist.
chain-clashes = Maar { $clash_cell } kan niet tegelijk wel een { $clash_digit } en geen { $clash_digit } zijn, dus de aanname is onjuist.
loop-closes = De lus sluit, dus ofwel geldt dit allemaal, ofwel geldt van elke stap het tegendeel. Een kandidaat die in beide gevallen zijn eigen cijfer in de lus ziet, kan niet waar zijn.
both-agree = Beide gevallen komen op hetzelfde uit.
all-agree = Alle gevallen komen op hetzelfde uit.

if-alone = Stel, { $assumed }; dan valt er niets meer aan te tonen.
if-then = Stel, { $assumed }; dan volgt: { $results }.
so = { $earlier }, dus { $next }
if-branches = Stel, { $assumed }:
if-net = Stel, { $assumed }; dan volgt uit een net van { $count } gevolgtrekkingen: { $ends }.
and-also = { $earlier }, en ook: { $next }

last-candidate = laatste kandidaat
last-place = laatste plaats in { $unit }
by-technique = techniek: { $technique }

## Patterns under rules

confined-to-unit = Het cijfer kan dus nergens anders in { $unit } staan.
confined = Het cijfer kan dus niet in een vakje staan dat ze allemaal ziet.
confined-through = Het cijfer kan dus niet in een vakje staan dat ze allemaal ziet, rekening houdend met { $rules }.
unit-subset = In { $unit } kunnen { $cells } samen alleen { $digits } bevatten. Geen ander vakje daar kan dus een van die cijfers bevatten.
hidden-subset-only = In die vakjes staat dus niets anders.
group-subset = De vakjes { $cells } verschillen vanwege { $rule }, en kunnen samen alleen { $digits } bevatten. Geen van die cijfers kan dus in een vakje staan dat al zijn plaatsen daar ziet.
every-filling = Probeer de mogelijke invullingen, en bedenk dat vakjes die elkaar zien, moeten verschillen.
required = Daaruit volgt: { $claim }.
however-filled = Bij elke invulling geldt: { $claim }.
claim-cells = { $digits ->
    [one] de { $digits } moet in { $cells } voorkomen, en kan dus niet in een vakje staan dat al die vakjes ziet
   *[other] de cijfers { $digits } moeten in { $cells } voorkomen, en kunnen dus niet in een vakje staan dat al die vakjes ziet
}
claim-places = { $places ->
    [one] { $places }. Een vakje dat al die plaatsen ziet, kan dat cijfer niet bevatten
   *[other] { $places }. Een vakje dat alle plaatsen van een cijfer ziet, kan dat cijfer niet bevatten
}
polarity = Tel de cijfers { $digits } in { $unit }. Lage en hoge cijfers wisselen elkaar af op { $rules }. In { $cells } komen dus minstens { $least } van die { $count } cijfers, en een kandidaat die er te veel zou vergen, is onmogelijk.

## Sums

sum-by-rules = Volgens { $rules } geldt { $equation }.
sum-now = Met de ingevulde cijfers wordt dat { $equation }.
sum-ways = Dat kan alleen { OR($ways) } zijn.
total-one-cell = { CAP($rule) } heeft maar één vakje.
total-last-cell = { CAP($rule) } heeft tot nu toe { $made }, dus het laatste vakje is { $equation }.
total-ways = { CAP($rule) } kan alleen { OR($ways) } zijn.
total-needs = { CAP($rule) } heeft { $rest } nodig uit { $cells }.
total-needs-more = { CAP($rule) } heeft nog { $rest } nodig uit { $cells }.
total-needs-more-ways = { CAP($rule) } heeft nog { $rest } nodig uit { $cells }, en dat kan alleen { OR($ways) } zijn.
sum-least = { $side } is minstens { $total }.
sum-greatest = { $side } is hoogstens { $total }.
sum-room = Die grenzen gelden omdat vakjes in één eenheid verschillen. Geen kandidaat mag de ene kant voorbij de grens van de andere brengen.

## The rule of 45

innies-total = De som van { $units } is { $whole }, en die van de kooien daarbinnen is { $cages }.
outies-total = De som van { $units } is { $whole }, en die van de kooien die dat geheel bedekken, is { $cages }.
both-total = De som van { $units } is { $whole }. Kooien met als som { $cages } bedekken dat geheel, zonder { $innies } en met { $outies } erbij. Dus geldt { $equation }.
leftover-total = { $count ->
    [one] Dus is { $cells } gelijk aan { $equation }.
   *[other] Dus zijn { $cells } samen { $equation }.
}
the-innies = { $cells ->
    [one] de innie { $cells }
   *[other] de innies { $cells }
}
the-outies = { $cells ->
    [one] de outie { $cells }
   *[other] de outies { $cells }
}
by-innies = { $equation }, volgens de innies van { $units }
by-outies = { $equation }, volgens de outies van { $units }
by-both = { $equation }, volgens de innies en outies van { $units }

## What a clue allows

sandwich-together = De 1 en de { $top } moeten direct aan elkaar grenzen.
sandwich-apart = { $most ->
    [one] Tussen de 1 en de { $top } moet { OR($lengths) } vakje liggen.
   *[other] Tussen de 1 en de { $top } moeten { OR($lengths) } vakjes liggen.
}
sandwich-apart-ways = { $most ->
    [one] Tussen de 1 en de { $top } moet { OR($lengths) } vakje liggen, met daarin { OR($ways) }.
   *[other] Tussen de 1 en de { $top } moeten { OR($lengths) } vakjes liggen, met daarin { OR($ways) }.
}
x-sum-first = Dus kan { $cell } alleen { OR($digits) } zijn.
x-sum-ways = Dus kan { $cell } alleen { OR($digits) } zijn, en de som is { OR($ways) }.
skyscraper-first = De { $top } staat dus vooraan.
skyscraper-before = { $count ->
    [one] Alleen het eerste cijfer is dus te zien vóór de { $top }.
   *[other] Er zijn dus precies { $count } cijfers te zien vóór de { $top }.
}
skyscraper-before-places = { $count ->
    [one] Alleen het eerste cijfer is dus te zien vóór de { $top }, die in { OR($cells) } staat.
   *[other] Er zijn dus precies { $count } cijfers te zien vóór de { $top }, die in { OR($cells) } staat.
}
room-counts = Het cijfer in { $cell } moet dus een plaats aanwijzen waar de { $digit } kan staan.
room-places = In { $cell } staat dus { OR($digits) }, en de { $digit } staat in { OR($cells) }.
quad-room = In { $cells } moet dus plaats zijn voor { $digits }.
between-ends = De uiteinden zijn { $cells }, dus de lijn moet tussen { $low } en { $high } passen.
lockout-ends = De uiteinden zijn { $cells }, en die moeten ruimte laten buiten hun bereik.

## Contradictions

clash-at-once = Stel, { $assumed }; dan volgt: { $clash }.
clash-after-one = Stel, { $assumed }; dan volgt: { $result }. Maar dan geldt: { $clash }.
clash-summary = Stel, { $assumed }; dan volgen nog { $count } conclusies, tot het vastloopt: { $clash }.
clash-list = Stel, { $assumed }; dan volgt elke conclusie hieronder uit de voorgaande:
clash-list-end = Maar dan geldt: { $clash }.

no-candidate = { $cell } heeft geen kandidaat meer ({ $cause })
both-are = { $first } en { $second } zijn allebei { $digit }
no-place = de { $digit } heeft geen plaats in { $unit }
no-candidates-make = geen enkele keuze van kandidaten voldoet aan { $sum }
cannot-be-made = { $rule } is niet te halen
no-digits-fit = er passen geen cijfers bij { $rule }

by-pattern = door een patroon
by-contradiction = door tegenspraak
its-last-candidate = de laatste kandidaat
its-last-place = de laatste plaats in { $unit }
places-of = de plaatsen van { $digits } in { $unit }
subset-in = de naakte subset { $cells } in { $unit }
subset-of = de naakte subset { $cells } van { $rule }
needed-for = nodig voor { $rule }
cause-after = { $cause }, gezien { $rule }

## Techniques

technique-full-house = full house
    .summary = Het laatste lege vakje van een eenheid.
technique-hidden-single = verborgen single
    .summary = Een cijfer heeft één plaats in een eenheid.
technique-direct-pointing = directe pointing
    .summary = Een blok beperkt een cijfer tot één lijn, waardoor een verborgen single ontstaat.
technique-direct-claiming = directe claiming
    .summary = Een lijn beperkt een cijfer tot één blok, waardoor een verborgen single ontstaat.
technique-direct-hidden-pair = direct verborgen paar
    .summary = Twee cijfers vullen twee vakjes van een eenheid, waardoor een verborgen single ontstaat.
technique-naked-single = naakte single
    .summary = Een vakje heeft één kandidaat.
technique-direct-hidden-triple = direct verborgen trio
    .summary = Drie cijfers vullen drie vakjes van een eenheid, waardoor een verborgen single ontstaat.
technique-pointing = pointing
    .summary = De plaatsen van een cijfer in een blok liggen allemaal op één lijn.
technique-claiming = claiming
    .summary = De plaatsen van een cijfer op een lijn liggen allemaal in één blok.
technique-naked-pair = naakt paar
    .summary = Twee vakjes van een eenheid hebben samen twee cijfers.
technique-x-wing = X-Wing
    .summary = De plaatsen van een cijfer in twee rijen liggen in twee kolommen, of andersom.
technique-hidden-pair = verborgen paar
    .summary = Twee cijfers van een eenheid hebben samen twee plaatsen.
technique-naked-triple = naakt trio
    .summary = Drie vakjes van een eenheid hebben samen drie cijfers.
technique-swordfish = Swordfish
    .summary = De plaatsen van een cijfer in drie rijen liggen in drie kolommen, of andersom.
technique-hidden-triple = verborgen trio
    .summary = Drie cijfers van een eenheid hebben samen drie plaatsen.
technique-skyscraper = Skyscraper
    .summary = Twee verbonden sterke schakels op evenwijdige lijnen.
technique-kite = Two-String Kite
    .summary = Twee verbonden sterke schakels op kruisende lijnen.
technique-turbot-fish = Turbot Fish
    .summary = Twee verbonden sterke schakels, waarvan minstens één in een blok.
technique-grouped-strong-links = gegroepeerde sterke schakels
    .summary = Twee verbonden sterke schakels met een groep vakjes als uiteinde.
technique-xy-wing = XY-Wing
    .summary = Drie vakjes met elk twee kandidaten dwingen een cijfer in een van twee vakjes.
technique-xyz-wing = XYZ-Wing
    .summary = Een cijfer moet in een vakje met drie kandidaten staan, of in een van twee vakjes die het ziet.
technique-unique-rectangle = unieke rechthoek
    .summary = In vier vakjes mogen niet alleen twee verwisselbare cijfers overblijven.
technique-unique-loop = unieke lus
    .summary = In een lus van zes of meer vakjes mogen niet alleen twee verwisselbare cijfers overblijven.
technique-naked-quad = naakt kwartet
    .summary = Vier vakjes van een eenheid hebben samen vier cijfers.
technique-jellyfish = Jellyfish
    .summary = De plaatsen van een cijfer in vier rijen liggen in vier kolommen, of andersom.
technique-hidden-quad = verborgen kwartet
    .summary = Vier cijfers van een eenheid hebben samen vier plaatsen.
technique-three-strong-links = drie sterke schakels
    .summary = Drie verbonden sterke schakels van één cijfer.
technique-wxyz-wing = WXYZ-Wing
    .summary = Vier vakjes delen vier kandidaten, en een bepaald cijfer moet in een ervan staan.
technique-bug = BUG (bivalue universal grave)
    .summary = In het diagram mogen niet overal twee kandidaten overblijven.
technique-four-strong-links = vier sterke schakels
    .summary = Vier verbonden sterke schakels van één cijfer.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Vijf vakjes delen vijf kandidaten, en een bepaald cijfer moet in een ervan staan.
technique-aligned-pair-exclusion = Aligned Pair Exclusion
    .summary = Een kandidaat past in geen enkele geldige invulling van twee vakjes.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Zes vakjes delen zes kandidaten, en een bepaald cijfer moet in een ervan staan.
technique-x-cycle = X-cyclus
    .summary = Een lus van gevolgtrekkingen over één cijfer.
technique-y-cycle = Y-cyclus
    .summary = Een lus van gevolgtrekkingen via vakjes met twee kandidaten.
technique-x-chain = X-keten
    .summary = Een keten over één cijfer leidt van een kandidaat naar zijn eigen ontkenning.
technique-mixed-cycle = gemengde cyclus
    .summary = Een lus van gevolgtrekkingen via zowel vakjes als eenheden.
technique-forcing-chain = dwingende keten
    .summary = Een keten via vakjes en eenheden laat zien dat een kandidaat zichzelf uitsluit.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Zeven vakjes delen zeven kandidaten, en een bepaald cijfer moet in een ervan staan.
technique-aligned-triple-exclusion = Aligned Triple Exclusion
    .summary = Een kandidaat past in geen enkele geldige invulling van drie vakjes.
technique-nishio = Nishio
    .summary = Een cijfer aannemen leidt tot een tegenspraak tussen de plaatsen van dat cijfer.
technique-cell-chains = dwingende ketens vanuit een vakje
    .summary = Elke kandidaat van een vakje leidt tot dezelfde conclusie.
technique-unit-chains = dwingende ketens vanuit een eenheid
    .summary = Elke plaats van een cijfer in een eenheid leidt tot dezelfde conclusie.
technique-dynamic-chains = dynamische dwingende ketens
    .summary = Vertakte ketens, die voortbouwen op wat ze zelf schrappen.
technique-dynamic-chains-plus = dynamische dwingende ketens met patronen
    .summary = Vertakte ketens met daarin pointing, claiming, paren en X-Wings.
technique-nested-chains = geneste dwingende ketens
    .summary = Vertakte ketens met daarin andere ketens.
technique-last-of-sum = het laatste vakje van een som
    .summary = Het laatste lege vakje van een kooi, een pijl of een andere som.
technique-related-pair = passende buren
    .summary = Een stip, een teken of het ontbreken daarvan beperkt een vakje via zijn buur.
technique-related-line = de grenzen van een lijn
    .summary = Een thermometer, een andere lijn of een reeks tekens beperkt de vakjes ervan.
technique-cage-combination = kooicombinaties
    .summary = Alleen bepaalde combinaties van cijfers geven de som van een kooi.
technique-sum-limit = de grenzen van een som
    .summary = Alleen bepaalde kandidaten passen in een pijl, of in een som waarin cijfers vaker mogen staan.
technique-clue-limit = de grenzen van een aanwijzing
    .summary = Alleen bepaalde kandidaten passen bij een aanwijzing zoals een sandwich of een viertal.
technique-common-peer = alle plaatsen in zicht
    .summary = Een vakje ziet alle plaatsen van een cijfer in een eenheid.
technique-required-digit = verplicht cijfer
    .summary = Een vakje ziet alle plaatsen van een cijfer dat in een som of op een lijn moet voorkomen.
technique-innies = de regel van { $total }, met innies
    .summary = Hele eenheden min de kooien daarbinnen laten vakjes met een bekende som over.
technique-outies = de regel van { $total }, met outies
    .summary = Kooien bedekken enkele eenheden, en de vakjes die uitsteken, hebben een bekende som.
technique-innies-and-outies = de regel van { $total }, met innies en outies
    .summary = Het verschil tussen enkele innies en enkele outies is bekend.
technique-leftovers = Law of Leftovers
    .summary = Wat gebieden van enkele lijnen onbedekt laten, is gelijk aan wat ze daarbuiten hebben.
technique-polarity = polariteit op fluisterlijnen
    .summary = Lage en hoge cijfers wisselen elkaar af op een fluisterlijn; een eenheid heeft van beide weinig.
technique-least-and-greatest = minimum en maximum van een som
    .summary = Het minimum van de ene kant van een som is bijna het maximum van de andere.
technique-large-subset = grote subset
    .summary = Een naakte of verborgen subset van vijf of meer vakjes.
technique-contradiction = tegenspraak
    .summary = Een kandidaat leidt via de regels tot een conflict.
technique-nested-contradiction = geneste tegenspraak
    .summary = Een kandidaat leidt tot een conflict, met onderweg andere tegenspraken.
