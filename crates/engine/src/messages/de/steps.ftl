### German. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = Die Summe der Ziffern auf einem Pfeil ergibt die Ziffer in seinem Kreis.
rule-arrow-numbered = Die Summe der Ziffern auf einem Pfeil, der von einem Oval ausgeht, ergibt die { $number }-stellige Zahl darin, von links oder von oben gelesen.
rule-cage = In einem Käfig wiederholt sich keine Ziffer, und die Zahl in seiner Ecke ist die Summe seiner Ziffern.
rule-anti-knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
rule-anti-king = Felder, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.
rule-entropic = Auf einer Linie mit Dreiecken (Entropie) enthalten je drei aufeinanderfolgende Felder eine Ziffer aus dem unteren, dem mittleren und dem oberen Drittel.
rule-modular = Auf einer Linie mit kleinen Quadraten (Modulo) lassen je 3 aufeinanderfolgende Ziffern beim Teilen durch 3 verschiedene Reste.
rule-modular-numbered = Auf einer Linie mit kleinen Quadraten und der Zahl { $number } lassen je { $number } aufeinanderfolgende Ziffern beim Teilen durch { $number } verschiedene Reste.
rule-diagonal-up = Auf einer markierten Diagonale wiederholt sich keine Ziffer.
rule-diagonal-down = Auf einer markierten Diagonale wiederholt sich keine Ziffer.
rule-disjoint = Keine Ziffer steht in zwei Blöcken an derselben Stelle.
rule-double-arrow = Die Ziffern auf einer Linie mit zwei Pfeilspitzen haben dieselbe Summe wie die in ihren beiden Kreisen.
rule-palindrome = Eine einfache graue Linie (Palindrom) liest sich von beiden Enden her gleich.
rule-clone = Graue Bereiche mit demselben Buchstaben (Klone) enthalten an denselben Stellen dieselben Ziffern.
rule-index-column = Eine Ziffer mit waagerechtem Doppelpfeil gibt an, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht.
rule-index-row = Eine Ziffer mit senkrechtem Doppelpfeil gibt an, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht.
rule-white = Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
rule-white-numbered = Ziffern mit einem weißen Punkt mit der Zahl { $number } dazwischen unterscheiden sich um { $number }.
rule-black = Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
rule-black-numbered = Von zwei Ziffern mit einem schwarzen Punkt mit der Zahl { $number } dazwischen ist eine das { $number }-Fache der anderen.
rule-all-white = Waagerecht oder senkrecht benachbarte Ziffern ohne Punkt dazwischen unterscheiden sich nicht um 1.
rule-all-white-numbered = Waagerecht oder senkrecht benachbarte Ziffern ohne Punkt dazwischen unterscheiden sich nicht um { $number }.
rule-all-black = Von zwei waagerecht oder senkrecht benachbarten Ziffern ohne Punkt dazwischen ist keine das Doppelte der anderen.
rule-all-black-numbered = Von zwei waagerecht oder senkrecht benachbarten Ziffern ohne Punkt dazwischen ist keine das { $number }-Fache der anderen.
rule-marks = In ein Feld mit kleinen Ziffern gehört eine dieser Ziffern.
rule-odd = Ein Feld mit grauem Kreis enthält eine ungerade Ziffer.
rule-even = Ein Feld mit grauem Quadrat enthält eine gerade Ziffer.
rule-numbered-room = Eine Zahl in einer Raute außerhalb des Gitters (Zimmernummer) ist die Ziffer an Stelle X von dort aus; X ist die erste Ziffer.
rule-quad = Die Ziffern in einem kleinen Kreis kommen alle in den vier Feldern um ihn herum vor.
rule-between = Die Ziffern auf einer einfachen Linie zwischen zwei Kreisen sind größer als die Ziffer im einen und kleiner als die im anderen Kreis.
rule-lockout = Die Ziffern in zwei verbundenen Rauten unterscheiden sich um mindestens 4. Jede Ziffer auf ihrer Linie ist größer als beide oder kleiner als beide.
rule-lockout-numbered = Die Ziffern in zwei verbundenen Rauten mit der Zahl { $number } unterscheiden sich um mindestens { $number }. Jede Ziffer auf ihrer Linie ist größer als beide oder kleiner als beide.
rule-region-sum = Die fetten Ränder teilen eine breite gestrichelte Linie (Gebietssumme) in Abschnitte mit gleicher Summe.
rule-renban = Auf einer Doppellinie (Renban) stehen aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
rule-sandwich = Eine Zahl ohne Rahmen neben einer Zeile oder Spalte (Sandwich) ist die Summe der Ziffern zwischen deren kleinster und größter Ziffer.
rule-skyscraper = Eine Zahl in einem Quadrat außerhalb des Gitters (Hochhäuser) gibt an, wie viele Ziffern von dort zu sehen sind. Eine Ziffer verdeckt alle kleineren hinter ihr.
rule-sum = Die Zahl an einer gepunkteten Linie ist die Summe ihrer Ziffern, die sich wiederholen dürfen.
rule-thermo = Die Ziffern auf einem Thermometer steigen von der Kugel aus an.
rule-less = Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
rule-whisper = Auf einer Zickzacklinie (Flüsterlinie) unterscheidet sich jede Ziffer von der nächsten um mindestens 5.
rule-whisper-numbered = Auf einer Zickzacklinie mit der Zahl { $number } unterscheidet sich jede Ziffer von der nächsten um mindestens { $number }.
rule-x-sum = Eine Zahl in einem Kreis außerhalb des Gitters (X-Summe) ist die Summe der ersten X Ziffern von dort aus; X ist die erste Ziffer.
rule-x = Ziffern mit einem X dazwischen haben die Summe 10.
rule-v = Ziffern mit einem V dazwischen haben die Summe 5.
rule-all-xv = Waagerecht oder senkrecht benachbarte Ziffern ohne X oder V dazwischen haben weder die Summe 10 noch 5.
rule-zipper = Auf einer Linie mit Querstrichen (Reißverschluss) haben alle Ziffernpaare, die gleich weit von der Mitte entfernt sind, dieselbe Summe. Eine Ziffer in der Mitte ist diese Summe.

## The noun of each kind of rule

noun-arrow = Pfeil
noun-cage = Käfig
noun-anti-knight = ein Springerzug
noun-anti-king = ein Königszug
noun-entropic = Entropielinie
noun-modular = Modulolinie
noun-diagonal-up = Diagonale (steigend)
noun-diagonal-down = Diagonale (fallend)
noun-disjoint = Positionsgruppe
noun-double-arrow = Doppelpfeil
noun-palindrome = Palindrom
noun-clone = Klon
noun-index-column = Spaltenzeiger
noun-index-row = Zeilenzeiger
noun-white = weißer Punkt
noun-black = schwarzer Punkt
noun-all-white = ein fehlender weißer Punkt
noun-all-black = ein fehlender schwarzer Punkt
noun-marks = vorgegebene kleine Ziffern
noun-odd = grauer Kreis
noun-even = graues Quadrat
noun-numbered-room = Zimmernummer
noun-quad = Quadrupel
noun-between = Zwischenlinie
noun-lockout = Lockout-Linie
noun-region-sum = Gebietssummenlinie
noun-renban = Renban-Linie
noun-sandwich = Sandwich
noun-skyscraper = Hochhaus-Hinweis
noun-sum = Summe
noun-thermo = Thermometer
noun-less = Zeichen
noun-whisper = Flüsterlinie
noun-x-sum = X-Summe
noun-x = X
noun-v = V
noun-all-xv = ein fehlendes X oder V
noun-zipper = Reißverschlusslinie

## Grammar

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
range = { $first } bis { $last }
contractions = -

## Places

rows = Zeile { $numbers }
columns = Spalte { $numbers }
boxes = Block { $numbers }
regions-of = Bereich { $cells }
box-of = Block { $cell }
diagonal-from = Diagonale { $cell }
window-at = Fenster { $cell }
spelled-cell = Zeile { $row }/Spalte { $column }
region-starting = Bereich, der in { $cell } beginnt
diagonal-starting = Diagonale, die in { $cell } beginnt

in-grid = { $lines } ({ $grid })
grid-top-left = Gitter oben links
grid-top = Gitter oben
grid-top-right = Gitter oben rechts
grid-left = Gitter links
grid-centre = Gitter in der Mitte
grid-right = Gitter rechts
grid-bottom-left = Gitter unten links
grid-bottom = Gitter unten
grid-bottom-right = Gitter unten rechts

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } bei { $cell }
the-rule-of = { $noun } { $cell }
the-rule-there = { $noun } an dieser Stelle
the-rule-between = { $noun } zwischen { $first } und { $second }
the-numbered-rule-at = { $noun } { $number } bei { $cell }
the-clue-left = { $noun } { $number } links von Zeile { $line }
the-clue-right = { $noun } { $number } rechts von Zeile { $line }
the-clue-above = { $noun } { $number } über Spalte { $line }
the-clue-below = { $noun } { $number } unter Spalte { $line }
a-rule-beside = { $noun } neben { $cell }
by-signs = { $count ->
    [one] wegen des Zeichens gilt { $run }
   *[other] wegen der Zeichen gilt { $run }
}
by-thermometers = { $count ->
    [one] wegen des Thermometers gilt { $run }
   *[other] wegen der Thermometer gilt { $run }
}

## Hints

look-in = Suche hier: { $place }.
look-at = Sieh dir das an: { $rule }.
technique-is = Technik: { $name }.
after-steps = { $count ->
    [one] Nach einem anderen Schritt: { $pattern }
   *[other] Nach { $count } anderen Schritten: { $pattern }
}
wrong-count = { $count ->
    [one] Ein Eintrag ist falsch.
   *[other] { $count } Einträge sind falsch.
}
wrong-place = Prüfe { $rows }.
wrong-entry = die { $digit } in { $cell }
wrong-entries = { $entries ->
    [one] { CAP($entries) } ist falsch.
   *[other] { CAP($entries) } sind falsch.
}
unmarked = Eine richtige Notiz wurde gestrichen.
unmarked-place = Prüfe die Notizen in { $rows }.
unmarked-cells = In den Notizen von { $cells } fehlt die richtige Ziffer.
solved = Das Rätsel ist gelöst.
other-geometry = Das Gitter hat eine andere Größe oder Variante als das Rätsel.

## What the commands add

then = Danach
more-steps = { $count ->
    [one] Danach ist noch 1 Schritt nötig ({ $techniques }), um { $cell } zu füllen.
   *[other] Danach sind noch { $count } Schritte nötig ({ $techniques }), um { $cell } zu füllen.
}
more-steps-unfinished = { $count ->
    [one] Danach folgt noch 1 Schritt ({ $techniques }), und das Rechenbudget ist aufgebraucht, bevor ein Feld gefüllt ist.
   *[other] Danach folgen noch { $count } Schritte ({ $techniques }), und das Rechenbudget ist aufgebraucht, bevor ein Feld gefüllt ist.
}
summed-up = --full zeigt ausführlich, was hier zusammengefasst ist.
already-full = Das Gitter ist schon voll.
draft-solved = Die Schritte füllen das Gitter, also hat der Entwurf genau eine Lösung.
draft-stops = { $count ->
    [one] Hier endet die Logik, und 1 Feld bleibt leer.
   *[other] Hier endet die Logik, und { $count } Felder bleiben leer.
}
draft-needs-more = Jeder übrige Kandidat kommt in einer Lösung vor, also führen nur weitere Vorgaben oder Regeln weiter.
draft-too-deep = { $count ->
    [one] 1 übriger Kandidat kommt in keiner Lösung vor, aber es wurde kein Schritt gefunden, der das zeigt.
   *[other] { $count } übrige Kandidaten kommen in keiner Lösung vor, aber es wurde kein Schritt gefunden, der das zeigt.
}
solved-in = { $count ->
    [one] In 1 Schritt gelöst.
   *[other] In { $count } Schritten gelöst.
}
rating-is = Bewertung { $rating } ({ $technique }).
hardest-is = Schwierigste Technik: { $technique }.

## Results

place = trage die { $digit } in { $cell } ein
place-last = für { $cell } bleibt nur die { $digit }. Trage die { $digit } in { $cell } ein
remove = streiche { $clauses }
remove-clause = { $digits } aus { $cells }
keep = behalte { $clauses }
keep-clause = nur { $digits } in { $cells }
result = { CAP($result) }.
result-since = Es gilt: { $premises }. { CAP($result) }.
result-by-candidates = Aus den Kandidaten dieser Felder folgt: { CAP($result) }.

## Statements

cells-are = { $cells ->
    [one] { $cells } ist { OR($digits) }
   *[other] { $cells } sind { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } kann nicht { OR($digits) } sein
   *[other] { $cells } können nicht { OR($digits) } sein
}
cells-are-not = { $cells ->
    [one] { $cells } ist nicht { OR($digits) }
   *[other] { $cells } sind nicht { OR($digits) }
}
digit-is-in = die { $digit } steht in { OR($cells) }

## Singles

full-house = { $cell } ist das letzte leere Feld in { $unit }.
full-house-digit = Dort fehlt nur die { $digit }.
hidden-single = In { $unit } hat die { $digit } nur noch einen Platz.
naked-single = { $cell } hat nur noch einen Kandidaten.
blocks-all = Die { $digit } in { $cells } sperrt die anderen leeren Felder.
blocks-some = Die { $digit } in { $cells } sperrt einen Teil der anderen leeren Felder.
ruled-out-of = In { $cells } wurde die { $digit } schon ausgeschlossen.
units-have = { CAP($clauses) }.
its-row-has = seine Zeile enthält { $digits }
its-column-has = seine Spalte enthält { $digits }
its-box-has = sein Block enthält { $digits }
its-region-has = sein Bereich enthält { $digits }
its-diagonal-has = seine Diagonale enthält { $digits }
ruled-out = { $digits ->
    [one] Die { $digits } wurde schon ausgeschlossen.
   *[other] Die Ziffern { $digits } wurden schon ausgeschlossen.
}
kept-out = { $digits ->
    [one] Die { $digits } scheidet in { $cells } aus. Grund: { $cause }.
   *[other] Die Ziffern { $digits } scheiden in { $cells } aus. Grund: { $cause }.
}
move-from = { $move } von { $cell } aus
rule-with-digit = { $rule } mit dieser Ziffer in { $cell }

## Locked candidates, subsets and fish

fits-only = In { $base } passt die { $digits } nur in { OR($cells) }.
locked = Diese Felder liegen alle in { $cover }, also kann die { $digits } dort nirgendwo sonst stehen.
locked-leaves = In { $unit } bleibt für sie damit nur { $cell }.
fish = In { $base } passt die Ziffer { $digits } nur in { $cells }. Jede dieser Reihen braucht eine { $digits }, und zusammen verbrauchen sie jede { $digits } von { $cover }, also kann die Ziffer dort nirgendwo sonst stehen.
hidden-subset = In { $base } passen die Ziffern { $digits } nur in { $cells }.
hidden-subset-clears = Sie brauchen alle diese Felder, also kann dort keine andere Ziffer stehen.
hidden-subset-leaves = Sie brauchen alle diese Felder, also bleibt für die { $digit } nur { $cell }.
naked-subset = In { $base } können { $cells_marked } zusammen nur { $digits } enthalten. Diese Felder brauchen alle diese Ziffern, also kann dort kein anderes Feld eine davon enthalten.
leftovers = Vergleiche { $lines } mit den Bereichen, die größtenteils dort liegen. Beide enthalten dieselben Ziffern. Was diese Bereiche übrig lassen ({ $inside }), enthält also dieselben Ziffern wie das, was herausragt ({ $outside }).

## Wings

wing = Der Wing hat seinen Angelpunkt in { $pivot_marked } und seine Zangenfelder in { $pincers_marked }.
wing-cases = Ist der Angelpunkt eine { $x }, so ist { $tip } eine { $z }. Ist er eine { $y }, so ist { $far } eine { $z }.
wing-xy = In beiden Fällen ist ein Zangenfeld eine { $z }, also kann sie in keinem Feld stehen, das beide sieht.
wing-xyz = Andernfalls ist er selbst eine { $z }. Eines der drei Felder ist eine { $z }, also kann sie in keinem Feld stehen, das alle drei sieht.
wing-singly-linked = Ist { $tip } keine { $z }, so ist es eine { $x } und nimmt dem Angelpunkt die { $x }. Dann bleiben für { $group } zusammen nur { $rest }, und diese Ziffern werden alle gebraucht. In beiden Fällen steht die { $z } in { OR($places) }, also in keinem Feld, das alle diese Plätze sieht.
wing-doubly-linked = { $tip } ist { $z } oder { $x } und nimmt diese Ziffer den Feldern { $group }, die dann alle ihre übrigen Ziffern brauchen. Der Wing enthält also jede seiner Ziffern einmal, und ein Feld, das alle Plätze einer Ziffer im Wing sieht, kann diese Ziffer nicht enthalten.

## Strong links

links-2 = Sieh dir die Plätze der { $digit } in { $unit1 } und { $unit2 } an.
links-3 = Sieh dir die Plätze der { $digit } in { $unit1 }, { $unit2 } und { $unit3 } an.
links-4 = Sieh dir die Plätze der { $digit } in { $unit1 }, { $unit2 }, { $unit3 } und { $unit4 } an.
link-1 = Steht die { $digit } nicht in { OR($from1) }, so hat { $unit1 } sie in { OR($to1) }.
link-2 = Dann steht sie nicht in { OR($from2) }, also hat { $unit2 } sie in { OR($to2) }.
link-3 = Dann steht sie nicht in { OR($from3) }, also hat { $unit3 } sie in { OR($to3) }.
link-4 = Dann steht sie nicht in { OR($from4) }, also hat { $unit4 } sie in { OR($to4) }.
links-open = In jedem Fall steht sie in { OR($ends) }, also in keinem Feld, das alle diese Plätze sieht.
links-ring = Damit schließt sich ein Ring. Wo zwei dieser Plätze in derselben Einheit liegen, enthält einer von ihnen die { $digit }, also kann sie dort in keinem anderen Feld stehen.

## Unique rectangles and loops

deadly = { $cells_marked } können alle { $pair } enthalten. Stünde dort nichts anderes, ließen sich die beiden Ziffern vertauschen, und das Rätsel hätte eine zweite Lösung.
deadly-one-cell = Also enthält { $roof } eine andere Ziffer.
deadly-one-digit = Also steht die { $extras } in { OR($roof) } und in keinem Feld, das alle diese Plätze sieht.
deadly-locked = In { $unit } passt die { $digit } nur in { OR($roof) }, also enthält das andere der beiden Felder eine andere Ziffer.
deadly-naked = Also enthält { OR($roof) } eine { OR($extras) } und verbraucht zusammen mit { $others } die Ziffern { $digits } in { $unit }.
deadly-hidden = Also enthalten { $roof } zusammen höchstens eine der Ziffern { $digits }, und in { $unit } wird für den Rest der Platz in { $others } gebraucht.

## The bivalue universal grave

grave = { $extras ->
    [one] Bis auf { $cells_marked } hat jedes leere Feld zwei Kandidaten. Ohne den Zusatzkandidaten { $extras } dort hätte auch jede Ziffer in jeder Einheit genau zwei Plätze, und ein solches Gitter hat nie genau eine Lösung.
   *[other] Bis auf { $cells_marked } hat jedes leere Feld zwei Kandidaten. Ohne die Zusatzkandidaten { $extras } dort hätte auch jede Ziffer in jeder Einheit genau zwei Plätze, und ein solches Gitter hat nie genau eine Lösung.
}
grave-one-cell = Also enthält dieses Feld die { OR($extras) }.
grave-one-digit = Also steht die { $extras } in einem dieser Felder und in keinem Feld, das sie alle sieht.
grave-two-cells = Also enthält eines der beiden Felder einen Zusatzkandidaten und das andere die { $digit }, die in ihrer gemeinsamen Einheit nirgendwo sonst passt.
grave-subset = Also enthält eines dieser Felder einen Zusatzkandidaten und verbraucht zusammen mit { $others } die Ziffern { $digits } in { $unit }.

## Aligned exclusion

aligned = Probiere jede Belegung der Felder { $cells_marked }, die alle { $seen_marked } sehen. Manche Kandidaten scheitern immer: Sie wiederholen eine Ziffer in einer Einheit oder lassen für { OR($seen) } nichts übrig.

## Chains

test-candidate = Teste die { $digit } in { $cell }.
test-both-ways = Teste die { $digit } in { $cell } einmal als wahr und einmal als falsch.
follow-loop = Folge von der { $digit } in { $cell } aus einer Schleife.
try-candidates = Probiere jeden Kandidaten von { $cases_marked }.
try-places = Probiere jeden Platz der { $digit } in { $unit }.
chain-refutes = Das widerspricht der Annahme, also ist sie falsch.
chain-clashes = Aber { $clash_cell } kann nicht zugleich eine { $clash_digit } und keine { $clash_digit } sein, also ist die Annahme falsch.
loop-closes = Die Schleife schließt sich, also gilt entweder all das oder in jedem Schritt das Gegenteil. Ein Kandidat, der in beiden Fällen seine eigene Ziffer in der Schleife sieht, kann nicht stimmen.
both-agree = Beide Fälle führen zum selben Ergebnis.
all-agree = Alle Fälle führen zum selben Ergebnis.

if-alone = Angenommen, { $assumed }. Dann ist nichts weiter zu zeigen.
if-then = Angenommen, { $assumed }. Dann folgt: { $results }.
so = { $earlier }, also gilt: { $next }
if-branches = Angenommen, { $assumed }:
if-net = Angenommen, { $assumed }. Dann zeigt ein Netz aus { $count } Folgerungen: { $ends }.
and-also = { $earlier }, und zugleich gilt: { $next }

last-candidate = letzter Kandidat
last-place = letzter Platz in { $unit }
by-technique = Technik: { $technique }

## Patterns under rules

confined-to-unit = Also kann sie in { $unit } nirgendwo sonst stehen.
confined = Also kann sie in keinem Feld stehen, das alle diese Plätze sieht.
confined-through = { $rules ->
    [one] Also kann sie in keinem Feld stehen, das alle diese Plätze sieht. Dabei zählt auch: { $rules }.
   *[other] Also kann sie in keinem Feld stehen, das alle diese Plätze sieht. Dabei zählen auch: { $rules }.
}
unit-subset = In { $unit } können { $cells } zusammen nur { $digits } enthalten. Also kann dort kein anderes Feld eine dieser Ziffern enthalten.
hidden-subset-only = Also enthalten diese Felder nichts anderes.
group-subset = { $cells } sind verschieden (Grund: { $rule }) und können zusammen nur { $digits } enthalten. Also kann keine dieser Ziffern in einem Feld stehen, das alle ihre Plätze dort sieht.
every-filling = Probiere die möglichen Belegungen durch, und denke daran, dass Felder, die einander sehen, verschieden sein müssen.
required = Also gilt: { CAP($claim) }.
however-filled = Bei jeder Belegung gilt: { CAP($claim) }.
claim-cells = { $digits ->
    [one] die { $digits } muss in den Feldern { $cells } vorkommen und kann in keinem Feld stehen, das alle diese Felder sieht
   *[other] die Ziffern { $digits } müssen in den Feldern { $cells } vorkommen und können in keinem Feld stehen, das alle diese Felder sieht
}
claim-places = { $places ->
    [one] { $places }. Kein Feld, das alle diese Plätze sieht, kann sie enthalten
   *[other] { $places }. Kein Feld, das alle Plätze einer Ziffer sieht, kann diese Ziffer enthalten
}
polarity = Zähle die Ziffern { $digits } in { $unit }. Niedrige und hohe Ziffern wechseln sich hier ab: { $rules }. Also enthalten { $cells } mindestens { $least } dieser { $count } Ziffern, und ein Kandidat, der zu viele davon erfordern würde, ist unmöglich.

## Sums

sum-by-rules = { $rules ->
    [one] { CAP($rules) } verlangt: { $equation }.
   *[other] { CAP($rules) } verlangen zusammen: { $equation }.
}
sum-now = Mit den eingetragenen Ziffern gilt: { $equation }.
sum-ways = Das geht nur mit { OR($ways) }.
total-one-cell = { CAP($rule) } hat nur ein Feld.
total-last-cell = { CAP($rule) } kommt bisher auf { $made }, also ist das letzte Feld { $equation }.
total-ways = { CAP($rule) } kann nur { OR($ways) } sein.
total-needs = { CAP($rule) } braucht { $rest } aus { $cells }.
total-needs-more = { CAP($rule) } braucht noch { $rest } aus { $cells }.
total-needs-more-ways = { CAP($rule) } braucht noch { $rest } aus { $cells }, und das geht nur mit { OR($ways) }.
sum-least = { $side } ist mindestens { $total }.
sum-greatest = { $side } ist höchstens { $total }.
sum-room = Diese Grenzen gelten, weil die Felder einer Einheit verschieden sind. Kein Kandidat darf eine Seite über die Grenze der anderen hinaus treiben.

## The rule of 45

innies-total = { $units ->
    [one] { CAP($units) } ergibt { $whole }, und die Käfige darin ergeben { $cages }.
   *[other] { CAP($units) } ergeben zusammen { $whole }, und die Käfige darin ergeben { $cages }.
}
outies-total = { $units ->
    [one] { CAP($units) } ergibt { $whole }, und die Käfige, die diese Einheit abdecken, ergeben { $cages }.
   *[other] { CAP($units) } ergeben zusammen { $whole }, und die Käfige, die diese Einheiten abdecken, ergeben { $cages }.
}
both-total = { $units ->
    [one] { CAP($units) } ergibt { $whole }. Käfige mit der Summe { $cages } decken diese Einheit bis auf { $innies } ab und umfassen zusätzlich { $outies }. Also gilt: { $equation }.
   *[other] { CAP($units) } ergeben zusammen { $whole }. Käfige mit der Summe { $cages } decken diese Einheiten bis auf { $innies } ab und umfassen zusätzlich { $outies }. Also gilt: { $equation }.
}
leftover-total = { $count ->
    [one] Also ist { $cells } gleich { $equation }.
   *[other] Also ergeben { $cells } zusammen { $equation }.
}
the-innies = { $cells ->
    [one] das Innie-Feld { $cells }
   *[other] die Innie-Felder { $cells }
}
the-outies = { $cells ->
    [one] das Outie-Feld { $cells }
   *[other] die Outie-Felder { $cells }
}
by-innies = { $equation } gemäß den Innies von { $units }
by-outies = { $equation } gemäß den Outies von { $units }
by-both = { $equation } gemäß den Innies und Outies von { $units }

## What a clue allows

sandwich-together = Die 1 und die { $top } müssen direkt benachbart sein.
sandwich-apart = { $most ->
    [one] Zwischen der 1 und der { $top } muss { OR($lengths) } Feld liegen.
   *[other] Zwischen der 1 und der { $top } müssen { OR($lengths) } Felder liegen.
}
sandwich-apart-ways = { $most ->
    [one] Zwischen der 1 und der { $top } muss { OR($lengths) } Feld liegen, und zwar mit { OR($ways) }.
   *[other] Zwischen der 1 und der { $top } müssen { OR($lengths) } Felder liegen, und zwar mit { OR($ways) }.
}
x-sum-first = Also kann { $cell } nur { OR($digits) } sein.
x-sum-ways = Also kann { $cell } nur { OR($digits) } sein, und die Summe ist { OR($ways) }.
skyscraper-first = Also steht die { $top } an erster Stelle.
skyscraper-before = { $count ->
    [one] Also ist vor der { $top } nur die erste Ziffer zu sehen.
   *[other] Also sind vor der { $top } genau { $count } Ziffern zu sehen.
}
skyscraper-before-places = { $count ->
    [one] Also ist vor der { $top }, die in { OR($cells) } steht, nur die erste Ziffer zu sehen.
   *[other] Also sind vor der { $top }, die in { OR($cells) } steht, genau { $count } Ziffern zu sehen.
}
room-counts = Also muss die Ziffer in { $cell } die Stelle eines Feldes angeben, in das die { $digit } passt.
room-places = Also ist { $cell } eine { OR($digits) }, und die { $digit } steht in { OR($cells) }.
quad-room = Also muss in { $cells } Platz für { $digits } sein.
between-ends = Die Enden sind { $cells }, also muss die Linie zwischen { $low } und { $high } passen.
lockout-ends = Die Enden sind { $cells }, und sie müssen außerhalb ihrer Spanne genug Ziffern übrig lassen.

## Contradictions

clash-at-once = Angenommen, { $assumed }. Dann folgt: { CAP($clash) }.
clash-after-one = Angenommen, { $assumed }. Dann folgt: { $result }. Aber dann gilt: { CAP($clash) }.
clash-summary = Angenommen, { $assumed }. Dann ergeben sich { $count } weitere Folgerungen, und am Ende gilt: { CAP($clash) }.
clash-list = Angenommen, { $assumed }. Dann folgt jede dieser Aussagen aus denen darüber:
clash-list-end = Aber dann gilt: { CAP($clash) }.

no-candidate = für { $cell } bleibt kein Kandidat ({ $cause })
both-are = in { $first } und { $second } steht zweimal die { $digit }
no-place = die { $digit } hat in { $unit } keinen Platz
no-candidates-make = keine Kandidaten erfüllen { $sum }
cannot-be-made = { $rule } geht nicht auf
no-digits-fit = { $rule } lässt keine Belegung zu

by-pattern = durch ein Muster
by-contradiction = durch Widerspruch
its-last-candidate = letzter Kandidat
its-last-place = letzter Platz in { $unit }
places-of = Plätze von { $digits } in { $unit }
subset-in = nackte Teilmenge { $cells } in { $unit }
subset-of = nackte Teilmenge { $cells }, Regel: { $rule }
needed-for = nötig für { $rule }
cause-after = { $cause }, Grund: { $rule }

## Each technique's name and summary

technique-full-house = Full House
    .summary = Das letzte leere Feld einer Einheit.
technique-hidden-single = Versteckter Einer
    .summary = Eine Ziffer hat in einer Einheit nur einen Platz.
technique-direct-pointing = Direktes Pointing
    .summary = Ein Block beschränkt eine Ziffer auf eine Reihe, sodass ein versteckter Einer bleibt.
technique-direct-claiming = Direktes Claiming
    .summary = Eine Reihe beschränkt eine Ziffer auf einen Block, sodass ein versteckter Einer bleibt.
technique-direct-hidden-pair = Direktes verstecktes Paar
    .summary = Zwei Ziffern belegen zwei Felder einer Einheit, sodass ein versteckter Einer bleibt.
technique-naked-single = Nackter Einer
    .summary = Ein Feld hat nur einen Kandidaten.
technique-direct-hidden-triple = Direkter versteckter Dreier
    .summary = Drei Ziffern belegen drei Felder einer Einheit, sodass ein versteckter Einer bleibt.
technique-pointing = Pointing
    .summary = Die Plätze einer Ziffer in einem Block liegen alle in einer Reihe.
technique-claiming = Claiming
    .summary = Die Plätze einer Ziffer in einer Reihe liegen alle in einem Block.
technique-naked-pair = Nacktes Paar
    .summary = Zwei Felder einer Einheit haben zusammen nur zwei Ziffern.
technique-x-wing = X-Wing
    .summary = Die Plätze einer Ziffer in zwei Zeilen liegen in zwei Spalten, oder umgekehrt.
technique-hidden-pair = Verstecktes Paar
    .summary = Zwei Ziffern einer Einheit haben zusammen nur zwei Plätze.
technique-naked-triple = Nackter Dreier
    .summary = Drei Felder einer Einheit haben zusammen nur drei Ziffern.
technique-swordfish = Swordfish
    .summary = Die Plätze einer Ziffer in drei Zeilen liegen in drei Spalten, oder umgekehrt.
technique-hidden-triple = Versteckter Dreier
    .summary = Drei Ziffern einer Einheit haben zusammen nur drei Plätze.
technique-skyscraper = Skyscraper
    .summary = Zwei verknüpfte starke Verbindungen in parallelen Reihen.
technique-kite = Two-String Kite
    .summary = Zwei verknüpfte starke Verbindungen in Reihen, die sich kreuzen.
technique-turbot-fish = Turbot Fish
    .summary = Zwei verknüpfte starke Verbindungen, mindestens eine davon in einem Block.
technique-grouped-strong-links = Gruppierte starke Verbindungen
    .summary = Zwei verknüpfte starke Verbindungen mit einer Gruppe von Feldern als Ende.
technique-xy-wing = XY-Wing
    .summary = Drei Felder mit je zwei Kandidaten zwingen eine Ziffer in eines von zwei Feldern.
technique-xyz-wing = XYZ-Wing
    .summary = Eine Ziffer steht in einem Feld mit drei Kandidaten oder in einem von zweien, die es sieht.
technique-unique-rectangle = Unique Rectangle
    .summary = In vier Feldern dürfen nicht nur zwei vertauschbare Ziffern übrig bleiben.
technique-unique-loop = Unique Loop
    .summary = In einer Schleife ab sechs Feldern dürfen nicht nur zwei vertauschbare Ziffern übrig bleiben.
technique-naked-quad = Nackter Vierer
    .summary = Vier Felder einer Einheit haben zusammen nur vier Ziffern.
technique-jellyfish = Jellyfish
    .summary = Die Plätze einer Ziffer in vier Zeilen liegen in vier Spalten, oder umgekehrt.
technique-hidden-quad = Versteckter Vierer
    .summary = Vier Ziffern einer Einheit haben zusammen nur vier Plätze.
technique-three-strong-links = Drei starke Verbindungen
    .summary = Drei verknüpfte starke Verbindungen einer Ziffer.
technique-wxyz-wing = WXYZ-Wing
    .summary = Vier Felder teilen sich vier Kandidaten, und eine bestimmte Ziffer muss in einem davon stehen.
technique-bug = BUG (Bivalue Universal Grave)
    .summary = Im Gitter dürfen nicht überall genau zwei Kandidaten übrig bleiben.
technique-four-strong-links = Vier starke Verbindungen
    .summary = Vier verknüpfte starke Verbindungen einer Ziffer.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Fünf Felder teilen sich fünf Kandidaten, und eine bestimmte Ziffer muss in einem davon stehen.
technique-aligned-pair-exclusion = Aligned Pair Exclusion
    .summary = Ein Kandidat passt zu keiner gültigen Belegung zweier Felder.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Sechs Felder teilen sich sechs Kandidaten, und eine bestimmte Ziffer muss in einem davon stehen.
technique-x-cycle = X-Cycle
    .summary = Eine Schleife von Folgerungen mit einer einzigen Ziffer.
technique-y-cycle = Y-Cycle
    .summary = Eine Schleife von Folgerungen durch Felder mit zwei Kandidaten.
technique-x-chain = X-Kette
    .summary = Eine Kette mit einer einzigen Ziffer führt von einem Kandidaten zu seinem eigenen Ausschluss.
technique-mixed-cycle = Gemischte Schleife
    .summary = Eine Schleife von Folgerungen, die durch Felder und durch Einheiten führt.
technique-forcing-chain = Forcing Chain
    .summary = Eine Kette durch Felder und Einheiten zeigt, dass ein Kandidat sich selbst ausschließt.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Sieben Felder teilen sich sieben Kandidaten, und eine bestimmte Ziffer muss in einem davon stehen.
technique-aligned-triple-exclusion = Aligned Triple Exclusion
    .summary = Ein Kandidat passt zu keiner gültigen Belegung dreier Felder.
technique-nishio = Nishio
    .summary = Die Annahme einer Ziffer führt zu einem Widerspruch unter den Plätzen dieser Ziffer.
technique-cell-chains = Forcing Chains aus einem Feld
    .summary = Jeder Kandidat eines Feldes führt zum selben Ergebnis.
technique-unit-chains = Forcing Chains aus einer Einheit
    .summary = Jeder Platz einer Ziffer in einer Einheit führt zum selben Ergebnis.
technique-dynamic-chains = Dynamische Forcing Chains
    .summary = Verzweigte Ketten, die auf ihren eigenen Streichungen aufbauen.
technique-dynamic-chains-plus = Dynamische Forcing Chains mit Mustern
    .summary = Verzweigte Ketten, die Pointing, Claiming, Paare und X-Wings enthalten.
technique-nested-chains = Verschachtelte Forcing Chains
    .summary = Verzweigte Ketten, die weitere Ketten enthalten.
technique-last-of-sum = Letztes Feld einer Summe
    .summary = Das letzte leere Feld eines Käfigs, eines Pfeils oder einer anderen Summe.
technique-related-pair = Passende Nachbarn
    .summary = Ein Punkt, ein Zeichen oder deren Fehlen schränkt ein Feld durch seinen Nachbarn ein.
technique-related-line = Grenzen einer Linie
    .summary = Ein Thermometer, eine andere Linie oder eine Folge von Zeichen schränkt die eigenen Felder ein.
technique-cage-combination = Käfigkombinationen
    .summary = Nur bestimmte Ziffernkombinationen ergeben die Summe eines Käfigs.
technique-sum-limit = Grenzen einer Summe
    .summary = Nur manche Kandidaten erfüllen einen Pfeil oder eine Summe, deren Ziffern sich wiederholen dürfen.
technique-clue-limit = Grenzen eines Hinweises
    .summary = Nur manche Kandidaten passen zu einem Hinweis wie einem Sandwich oder einem Quadrupel.
technique-common-peer = Gemeinsam gesehenes Feld
    .summary = Ein Feld sieht alle Plätze einer Ziffer in einer Einheit.
technique-required-digit = Pflichtziffer
    .summary = Ein Feld sieht alle Plätze einer Ziffer, die eine Summe oder eine Linie enthalten muss.
technique-innies = { $total }er-Regel mit Innies
    .summary = Ganze Einheiten ohne die Käfige darin lassen Felder mit bekannter Summe übrig.
technique-outies = { $total }er-Regel mit Outies
    .summary = Käfige decken Einheiten ab, und die herausragenden Felder haben eine bekannte Summe.
technique-innies-and-outies = { $total }er-Regel mit Innies und Outies
    .summary = Einige Innies und einige Outies unterscheiden sich um einen bekannten Betrag.
technique-leftovers = Law of Leftovers
    .summary = Was Bereiche von einigen Reihen übrig lassen, gleicht dem, was aus den Reihen herausragt.
technique-polarity = Polarität auf Flüsterlinien
    .summary = Auf Flüsterlinien wechseln niedrige und hohe Ziffern, und eine Einheit hat von beiden nur wenige.
technique-least-and-greatest = Minimum und Maximum einer Summe
    .summary = Das Minimum der einen Seite einer Summe ist fast das Maximum der anderen.
technique-large-subset = Große Teilmenge
    .summary = Eine nackte oder versteckte Teilmenge aus fünf oder mehr Feldern.
technique-contradiction = Widerspruch
    .summary = Ein Kandidat führt über die Regeln zu einem Widerspruch.
technique-nested-contradiction = Verschachtelter Widerspruch
    .summary = Ein Kandidat führt zu einem Widerspruch, mit weiteren Widersprüchen auf dem Weg dorthin.
