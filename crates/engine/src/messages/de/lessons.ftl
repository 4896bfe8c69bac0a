### German. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Techniken, jeweils mit ihrer niedrigsten Bewertung
heading-ruled = Für Chaos-Sudokus, Killer und andere Regeln, wo die Zahl nur die Reihenfolge der Schritte bestimmt
heading-notation = Schreibweise
heading-example = Beispiel
label-look-for = Gesucht:
label-why = Warum:
label-gives = Dann:
rated = Bewertung { $rating }
rated-from = Bewertung ab { $rating }
to-practise = Zum Üben: { $command }
for-lesson = Für eine Lektion mit Beispiel: { $command }
for-notation = Für die Schreibweise: { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = Eine Zeile, eine Spalte oder ein Block mit nur einem leeren Feld.
    .why = Eine Einheit enthält jede Ziffer einmal, und in dieser fehlt nur eine Ziffer.
    .gives = Trage die fehlende Ziffer in das leere Feld ein.

lesson-hidden-single =
    .look-for = Wähle eine Ziffer und eine Einheit, in der sie fehlt. Streiche jedes leere Feld der Einheit, das diese Ziffer irgendwo sieht. Achte darauf, ob nur ein Feld übrig bleibt.
    .why = Die Einheit muss die Ziffer irgendwo enthalten, und jedes andere Feld ist ausgeschlossen.
    .gives = Trage die Ziffer in dieses Feld ein, auch wenn dort noch andere Ziffern passen würden.

lesson-direct-pointing =
    .look-for = Ein Block, in dem alle Plätze einer Ziffer in einer Reihe liegen. Streiche den Rest dieser Reihe. Suche einen anderen Block, der jetzt nur noch einen Platz für die Ziffer hat.
    .why = Der erste Block muss die Ziffer enthalten, also bekommt die Reihe sie dort. Die Reihe kann sie nicht zweimal enthalten.
    .gives = Trage die Ziffer an ihrem letzten Platz im anderen Block ein. Das geht ohne Notizen.

lesson-direct-claiming =
    .look-for = Eine Reihe, in der alle Plätze einer Ziffer in einem Block liegen. Streiche den Rest dieses Blocks. Suche eine parallele Reihe, die jetzt nur noch einen Platz für die Ziffer hat.
    .why = Die erste Reihe muss die Ziffer enthalten, also bekommt der Block sie dort. Der Block kann sie nicht zweimal enthalten.
    .gives = Trage die Ziffer an ihrem letzten Platz in der anderen Reihe ein. Im klassischen Gitter findet immer auch ein leichterer Schritt diese Ziffer.

lesson-direct-hidden-pair =
    .look-for = Zwei Ziffern, die nur in zwei Felder einer Einheit passen. Betrachte diese Felder als besetzt. Suche eine andere Ziffer, die jetzt nur noch einen Platz in der Einheit hat.
    .why = Die zwei Ziffern brauchen zusammen beide Felder, also kann dort keine andere Ziffer stehen.
    .gives = Trage die andere Ziffer an ihrem letzten Platz ein. Das geht ohne Notizen.

lesson-naked-single =
    .look-for = Ein Feld, für das alle Ziffern bis auf eine ausgeschlossen sind, durch seine Zeile, seine Spalte, seinen Block oder frühere Schritte.
    .why = Das Feld muss eine Ziffer enthalten, und nur eine ist übrig.
    .gives = Trage diese Ziffer in das Feld ein.

lesson-direct-hidden-triple =
    .look-for = Drei Ziffern, die nur in drei Felder einer Einheit passen. Betrachte diese Felder als besetzt. Suche eine andere Ziffer, die jetzt nur noch einen Platz in der Einheit hat.
    .why = Die drei Ziffern brauchen zusammen alle drei Felder, also kann dort keine andere Ziffer stehen.
    .gives = Trage die andere Ziffer an ihrem letzten Platz ein.

lesson-pointing =
    .look-for = Ein Block, in dem alle Plätze einer Ziffer in einer Zeile oder in einer Spalte liegen.
    .why = Der Block muss die Ziffer enthalten, also bekommt diese Reihe sie innerhalb des Blocks. Die Reihe kann sie nicht zweimal enthalten.
    .gives = Streiche die Ziffer aus den Feldern der Reihe, die außerhalb des Blocks liegen.

lesson-claiming =
    .look-for = Eine Zeile oder eine Spalte, in der alle Plätze einer Ziffer in einem Block liegen.
    .why = Die Reihe muss die Ziffer enthalten, also bekommt dieser Block sie in der Reihe. Der Block kann sie nicht zweimal enthalten.
    .gives = Streiche die Ziffer aus den Feldern des Blocks, die nicht in der Reihe liegen.

lesson-naked-pair =
    .look-for = Zwei Felder einer Einheit, die beide nur dieselben zwei Kandidaten haben, etwa 3 und 7.
    .why = Ist das eine Feld eine 3, so ist das andere eine 7, und umgekehrt. In beiden Fällen verbrauchen die zwei Felder beide Ziffern.
    .gives = Streiche beide Ziffern aus den anderen Feldern der Einheit.

lesson-x-wing =
    .look-for = Zwei Zeilen, in denen eine Ziffer nur in zwei Spalten passt. Ihre vier Plätze sind die Ecken eines Rechtecks. Zeilen und Spalten können die Rollen tauschen.
    .why = Jede der Zeilen braucht die Ziffer, und sie können sie nicht in derselben Spalte haben. Also besetzt die Ziffer zwei gegenüberliegende Ecken, und beide Spalten bekommen sie dort.
    .gives = Streiche die Ziffer aus den anderen Feldern der beiden Spalten.

lesson-hidden-pair =
    .look-for = Zwei Ziffern, die nur in zwei Felder einer Einheit passen. Andere Kandidaten in diesen Feldern verstecken das Muster.
    .why = Die Einheit muss jede der zwei Ziffern enthalten, und jede braucht ein eigenes Feld. Damit sind die zwei Felder besetzt.
    .gives = Streiche alle anderen Kandidaten aus den zwei Feldern.

lesson-naked-triple =
    .look-for = Drei Felder einer Einheit, deren Kandidaten zusammen nur drei Ziffern sind. Ein Feld muss nicht alle haben: 12, 23 und 13 genügen.
    .why = Die drei Felder brauchen drei verschiedene Ziffern, also verbrauchen sie alle drei.
    .gives = Streiche die drei Ziffern aus den anderen Feldern der Einheit.

lesson-swordfish =
    .look-for = Drei Zeilen, in denen alle Plätze einer Ziffer in drei Spalten liegen. Eine Zeile muss nicht alle drei nutzen. Zeilen und Spalten können die Rollen tauschen.
    .why = Jede der Zeilen braucht die Ziffer, und keine zwei können sie in derselben Spalte haben. Also bekommt jede der drei Spalten die Ziffer in einer dieser Zeilen.
    .gives = Streiche die Ziffer aus den anderen Feldern der drei Spalten.

lesson-hidden-triple =
    .look-for = Drei Ziffern, die nur in drei Felder einer Einheit passen. Andere Kandidaten in diesen Feldern verstecken das Muster. Eine Ziffer muss nicht in alle drei passen.
    .why = Die Einheit muss jede der drei Ziffern enthalten, und jede braucht ein eigenes Feld. Damit sind die drei Felder besetzt.
    .gives = Streiche alle anderen Kandidaten aus den drei Feldern.

lesson-skyscraper =
    .look-for = Zwei parallele Reihen, in denen eine Ziffer jeweils nur zwei Plätze hat. Jede Reihe ist eine starke Verbindung, und die Plätze sind ihre Enden. Je ein Ende liegt in derselben Querreihe, also sehen diese beiden einander.
    .why = Die zwei Enden, die einander sehen, können nicht beide die Ziffer enthalten. Wo sie fehlt, muss sie am äußeren Ende derselben Verbindung stehen. Also enthält mindestens ein äußeres Ende die Ziffer.
    .gives = Streiche die Ziffer aus jedem Feld, das beide äußeren Enden sieht.

lesson-kite =
    .look-for = Eine Zeile und eine Spalte, in denen eine Ziffer jeweils nur zwei Plätze hat. Jede der beiden Reihen ist eine starke Verbindung, und die Plätze sind ihre Enden. Je ein Ende liegt im selben Block, also sehen diese beiden einander.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Ein Block und eine weitere Einheit, in denen eine Ziffer jeweils nur zwei Plätze hat. Jede Einheit ist eine starke Verbindung, und die Plätze sind ihre Enden. Ein Ende der einen Verbindung sieht ein Ende der anderen.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Zwei Einheiten, in denen die Plätze einer Ziffer in zwei Teile zerfallen, die Enden. Ein Ende kann eine Gruppe von Feldern sein, die im selben Block und in derselben Reihe liegen. Ein Ende der einen Einheit sieht ein Ende der anderen vollständig.
    .why = Jede Einheit enthält die Ziffer in einem ihrer Enden. Die zwei Enden, die einander sehen, können sie nicht beide enthalten. Also steht sie in mindestens einem der beiden äußeren Enden.
    .gives = Streiche die Ziffer aus jedem Feld, das alle Felder beider äußeren Enden sieht.

lesson-xy-wing =
    .look-for = Ein Feld mit zwei Kandidaten, etwa 1 und 2: der Angelpunkt. Er sieht zwei Felder, die Zangenfelder. Das eine Zangenfeld hat nur 1 und 3, das andere nur 2 und 3.
    .why = Ist der Angelpunkt eine 1, so ist das erste Zangenfeld eine 3. Ist der Angelpunkt eine 2, so ist das zweite Zangenfeld eine 3. In beiden Fällen ist ein Zangenfeld eine 3.
    .gives = Streiche die gemeinsame Ziffer der Zangenfelder, hier die 3, aus jedem Feld, das beide Zangenfelder sieht.

lesson-xyz-wing =
    .look-for = Ein Feld mit drei Kandidaten, etwa 1, 2 und 3: der Angelpunkt. Er sieht zwei Felder, die Zangenfelder. Das eine Zangenfeld hat nur 1 und 3, das andere nur 2 und 3.
    .why = Ist der Angelpunkt eine 1, so ist das erste Zangenfeld eine 3. Ist er eine 2, so ist das zweite Zangenfeld eine 3. Andernfalls ist der Angelpunkt selbst eine 3.
    .gives = Streiche die gemeinsame Ziffer aller drei Felder, hier die 3, aus jedem Feld, das alle drei sieht.

lesson-unique-rectangle =
    .look-for = Vier leere Felder an den Ecken eines Rechtecks, in nur zwei Blöcken, die alle dieselben zwei Ziffern als Kandidaten haben, etwa 1 und 2. Nur wenige Ecken haben Zusatzkandidaten.
    .why = Stünden in den Ecken nur 1 und 2, ließen sich die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Ein korrektes Rätsel hat nur eine. Also enthält mindestens eine Ecke eine Zusatzziffer.
    .gives = Hat nur eine Ecke Zusatzkandidaten, streiche dort 1 und 2. Sind es mehrere, streiche jeden Kandidaten, der keiner von ihnen einen Zusatzkandidaten ließe.

lesson-unique-loop =
    .look-for = Eine Schleife aus sechs oder mehr leeren Feldern, die alle dieselben zwei Ziffern als Kandidaten haben, etwa 1 und 2. Jede Einheit, die von der Schleife berührt wird, enthält genau zwei ihrer Felder. Nur wenige der Felder haben Zusatzkandidaten.
    .why = Stünden in der Schleife nur 1 und 2, ließen sich die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Ein korrektes Rätsel hat nur eine. Also enthält mindestens ein Feld der Schleife eine Zusatzziffer.
    .gives = Hat nur ein Feld Zusatzkandidaten, streiche dort 1 und 2. Sind es mehrere, streiche jeden Kandidaten, der keinem von ihnen einen Zusatzkandidaten ließe.

lesson-naked-quad =
    .look-for = Vier Felder einer Einheit, deren Kandidaten zusammen nur vier Ziffern sind. Ein Feld muss nicht alle haben: 12, 23, 34 und 124 genügen.
    .why = Die vier Felder brauchen vier verschiedene Ziffern, also verbrauchen sie alle vier.
    .gives = Streiche die vier Ziffern aus den anderen Feldern der Einheit.

lesson-jellyfish =
    .look-for = Vier Zeilen, in denen alle Plätze einer Ziffer in vier Spalten liegen. Eine Zeile muss nicht alle vier nutzen. Zeilen und Spalten können die Rollen tauschen.
    .why = Jede der Zeilen braucht die Ziffer, und keine zwei können sie in derselben Spalte haben. Also bekommt jede der vier Spalten die Ziffer in einer dieser Zeilen.
    .gives = Streiche die Ziffer aus den anderen Feldern der vier Spalten.

lesson-hidden-quad =
    .look-for = Vier Ziffern, die nur in vier Felder einer Einheit passen. Andere Kandidaten in diesen Feldern verstecken das Muster. Eine Ziffer muss nicht in alle vier passen.
    .why = Die Einheit muss jede der vier Ziffern enthalten, und jede braucht ein eigenes Feld. Damit sind die vier Felder besetzt.
    .gives = Streiche alle anderen Kandidaten aus den vier Feldern.

lesson-three-strong-links =
    .look-for = Drei Einheiten, in denen eine Ziffer nur zwei Plätze oder zwei Gruppen von Plätzen hat. Jede Einheit ist eine starke Verbindung, und die Plätze sind ihre Enden. Ordne sie so an, dass jede Verbindung an einem Platz endet, der den Anfang der nächsten sieht.
    .why = Angenommen, die erste Verbindung hat die Ziffer nicht an ihrem Anfang. Dann hat sie sie an ihrem Ende, also hat die nächste Verbindung sie nicht an ihrem Anfang, und so weiter. Die Ziffer steht also ganz am Anfang oder ganz am Ende.
    .gives = Streiche die Ziffer aus jedem Feld, das beide sieht. Sehen diese beiden einander, bilden die Verbindungen einen Ring, und die Ziffer entfällt auch in den Feldern, die beide Seiten einer Nahtstelle sehen.

lesson-wxyz-wing =
    .look-for = Drei Felder einer Einheit, die zusammen vier Ziffern haben. Suche außerhalb der Einheit ein Feld mit nur zwei dieser Ziffern, etwa 1 und 2. Es muss jedes der drei Felder sehen, das eine 1 sein kann.
    .why = Ist das äußere Feld keine 2, so ist es eine 1. Dann verlieren die drei Felder die 1 und haben nur noch drei Ziffern, brauchen also alle, auch die 2. In beiden Fällen ist eines der vier Felder eine 2.
    .gives = Streiche diese Ziffer, hier die 2, aus jedem Feld, das alle ihre Plätze in den vier Feldern sieht. Sieht das äußere Feld auch jede 2, gilt das für jede der vier Ziffern.

lesson-bug =
    .look-for = Ein Gitter, in dem jedes leere Feld zwei Kandidaten hat, bis auf eines oder wenige mit mehr. Suche dort den Zusatzkandidaten: die Ziffer, die in der Zeile, der Spalte und dem Block drei Plätze hat. BUG steht für Bivalue Universal Grave.
    .why = Ohne die Zusatzkandidaten hätte jedes Feld zwei Kandidaten und jede Ziffer zwei Plätze in einer Einheit. Aus jeder Lösung eines solchen Gitters entsteht eine zweite, wenn du in jedem Feld den anderen Kandidaten nimmst. Ein korrektes Rätsel hat nur eine, also stimmt ein Zusatzkandidat.
    .gives = Hat nur ein Feld einen Zusatzkandidaten, streiche seine anderen Kandidaten. Sind es mehrere, streiche jeden Kandidaten, der alle Zusatzkandidaten ausschließen würde.

lesson-four-strong-links =
    .look-for = Vier Einheiten, in denen eine Ziffer nur zwei Plätze oder zwei Gruppen von Plätzen hat. Jede Einheit ist eine starke Verbindung, und die Plätze sind ihre Enden. Ordne sie so an, dass jede Verbindung an einem Platz endet, der den Anfang der nächsten sieht.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Vier Felder einer Einheit, die zusammen fünf Ziffern haben. Suche außerhalb der Einheit ein Feld mit nur zwei dieser Ziffern, etwa 1 und 2. Es muss jedes der vier Felder sehen, das eine 1 sein kann.
    .why = Ist das äußere Feld keine 2, so ist es eine 1. Dann verlieren die vier Felder die 1 und haben nur noch vier Ziffern, brauchen also alle, auch die 2. In beiden Fällen ist eines der fünf Felder eine 2.
    .gives = Streiche diese Ziffer, hier die 2, aus jedem Feld, das alle ihre Plätze in den fünf Feldern sieht. Sieht das äußere Feld auch jede 2, gilt das für jede der fünf Ziffern.

lesson-aligned-pair-exclusion =
    .look-for = Zwei Felder, die beide einige Felder mit zwei Kandidaten sehen. Liste jede Belegung der beiden auf.
    .why = Eine Belegung ist unmöglich, wenn sie eine Ziffer in einer Einheit wiederholt. Sie ist auch unmöglich, wenn sie beide Kandidaten eines Feldes verbraucht, das die zwei sieht, denn für dieses Feld bliebe nichts übrig.
    .gives = Streiche jeden Kandidaten der zwei Felder, der nur in unmöglichen Belegungen vorkommt.

lesson-uvwxyz-wing =
    .look-for = Fünf Felder einer Einheit, die zusammen sechs Ziffern haben. Suche außerhalb der Einheit ein Feld mit nur zwei dieser Ziffern, etwa 1 und 2. Es muss jedes der fünf Felder sehen, das eine 1 sein kann.
    .why = Ist das äußere Feld keine 2, so ist es eine 1. Dann verlieren die fünf Felder die 1 und haben nur noch fünf Ziffern, brauchen also alle, auch die 2. In beiden Fällen ist eines der sechs Felder eine 2.
    .gives = Streiche diese Ziffer, hier die 2, aus jedem Feld, das alle ihre Plätze in den sechs Feldern sieht. Sieht das äußere Feld auch jede 2, gilt das für jede der sechs Ziffern.

lesson-x-cycle =
    .look-for = Nimm an, dass ein Feld eine Ziffer enthält. Ein Feld, das es sieht, enthält die Ziffer dann nicht. Bleibt dadurch in einer Einheit nur ein Platz, gehört die Ziffer dorthin. Mach allein mit dieser Ziffer weiter, bis du zum ersten Feld zurückkommst und sich ergibt, dass es die Ziffer enthält.
    .why = Entlang der Schleife wechseln sich wahr und falsch ab. Ist der erste Kandidat stattdessen falsch, läuft die Schleife rückwärts, und jede Aussage kehrt sich um. Von je zwei Nachbarn in der Schleife ist also genau einer wahr.
    .gives = Streiche die Ziffer aus jedem Feld außerhalb der Schleife, das zwei Nachbarn in ihr sieht.

lesson-y-cycle =
    .look-for = Ein Ring aus Feldern mit je zwei Kandidaten, in dem jedes Feld das nächste sieht. Nimm in einem davon eine Ziffer an. Das nächste verliert diese Ziffer und bekommt seine andere, und so weiter, bis im ersten Feld genau die angenommene Ziffer erzwungen wird.
    .why = Bekommt das erste Feld seine andere Ziffer, wird der Ring in der Gegenrichtung erzwungen. In beiden Fällen steht die Ziffer, die zwei Nachbarn verbindet, in einem von ihnen.
    .gives = Streiche diese Ziffer aus jedem anderen Feld, das beide Nachbarn sieht.

lesson-x-chain =
    .look-for = Nimm an, dass ein Feld eine Ziffer enthält. Ein Feld, das es sieht, enthält die Ziffer dann nicht. Bleibt dadurch in einer Einheit nur ein Platz, gehört die Ziffer dorthin. Mach allein mit dieser Ziffer weiter, bis sie in einem Feld landet, das das erste sieht.
    .why = Zwei Felder, die einander sehen, können nicht beide die Ziffer enthalten. Also ist die Annahme falsch.
    .gives = Streiche die Ziffer aus dem ersten Feld.

lesson-mixed-cycle =
    .look-for = Nimm einen Kandidaten an, und suche einen anderen, den er ausschließt. Bleibt dadurch einem Feld nur ein Kandidat oder einer Ziffer nur ein Platz in einer Einheit, so ist dieser wahr. Mach weiter, bis du zum ersten Kandidaten zurückkommst und er sich als wahr ergibt.
    .why = { lesson-x-cycle.why }
    .gives = Streiche eine Ziffer aus jedem Feld außerhalb der Schleife, das zwei Nachbarn mit dieser Ziffer sieht.

lesson-forcing-chain =
    .look-for = Nimm einen Kandidaten an, und suche einen anderen, den er ausschließt. Bleibt dadurch einem Feld nur ein Kandidat oder einer Ziffer nur ein Platz in einer Einheit, so ist dieser wahr. Mach ohne Verzweigung weiter, bis etwas den ersten Kandidaten ausschließt. In einem Rätsel mit Zusatzregeln kann auch ein Punkt, eine Linie oder ein Käfig ein Glied der Kette liefern.
    .why = Jedes Glied folgt aus dem vorigen. Ein Kandidat, der sich selbst ausschließen würde, kann nicht wahr sein.
    .gives = Streiche den Kandidaten, den du angenommen hast.

lesson-tuvwxyz-wing =
    .look-for = Sechs Felder einer Einheit, die zusammen sieben Ziffern haben. Suche außerhalb der Einheit ein Feld mit nur zwei dieser Ziffern, etwa 1 und 2. Es muss jedes der sechs Felder sehen, das eine 1 sein kann.
    .why = Ist das äußere Feld keine 2, so ist es eine 1. Dann verlieren die sechs Felder die 1 und haben nur noch sechs Ziffern, brauchen also alle, auch die 2. In beiden Fällen ist eines der sieben Felder eine 2.
    .gives = Streiche diese Ziffer, hier die 2, aus jedem Feld, das alle ihre Plätze in den sieben Feldern sieht. Sieht das äußere Feld auch jede 2, gilt das für jede der sieben Ziffern.

lesson-aligned-triple-exclusion =
    .look-for = Drei Felder, die alle einige Felder mit zwei oder drei Kandidaten sehen. Liste jede Belegung der drei auf.
    .why = Eine Belegung ist unmöglich, wenn sie eine Ziffer in einer Einheit wiederholt. Sie ist auch unmöglich, wenn sie alle Kandidaten eines Feldes verbraucht, das die drei sieht, denn für dieses Feld bliebe nichts übrig.
    .gives = Streiche jeden Kandidaten der drei Felder, der nur in unmöglichen Belegungen vorkommt.

lesson-nishio =
    .look-for = Nimm an, dass ein Feld eine Ziffer enthält, und betrachte allein diese Ziffer. Streiche die Plätze, die das Feld sieht. Wo einer Einheit nur noch ein Platz bleibt, setze die Ziffer dorthin und streiche erneut. Suche einen Widerspruch, etwa eine Einheit, der kein Platz mehr bleibt.
    .why = Jede Einheit braucht die Ziffer genau einmal. Eine Annahme, die das unmöglich macht, ist falsch.
    .gives = Streiche die Ziffer aus dem ersten Feld. Hast du stattdessen angenommen, dass das Feld die Ziffer nicht enthält, trage sie dort ein.

lesson-cell-chains =
    .look-for = Ein Feld mit wenigen Kandidaten. Nimm einen nach dem anderen an, und verfolge von jedem aus eine Kette zwingender Folgerungen. Suche ein Ergebnis, das alle Ketten erreichen. In einem Rätsel mit Zusatzregeln kann auch ein Punkt, eine Linie oder ein Käfig ein Glied der Kette liefern.
    .why = Das Feld muss einen seiner Kandidaten enthalten. Welcher es auch ist, das Ergebnis folgt daraus.
    .gives = Trage ein oder streiche, was alle Ketten übereinstimmend ergeben. Das erste Feld kann dabei offen bleiben.

lesson-unit-chains =
    .look-for = Eine Ziffer mit wenigen Plätzen in einer Einheit. Nimm einen Platz nach dem anderen an, und verfolge von jedem aus eine Kette zwingender Folgerungen. Suche ein Ergebnis, das alle Ketten erreichen. In einem Rätsel mit Zusatzregeln kann auch ein Punkt, eine Linie oder ein Käfig ein Glied der Kette liefern.
    .why = Die Einheit muss die Ziffer an einem dieser Plätze enthalten. Welcher es auch ist, das Ergebnis folgt daraus.
    .gives = Trage ein oder streiche, was alle Ketten übereinstimmend ergeben. Der Platz der ersten Ziffer kann dabei offen bleiben.

lesson-dynamic-chains =
    .look-for = Nimm an, dass ein Kandidat wahr ist oder dass er falsch ist. Verfolge die Einer, die sich ergeben, und merke dir jeden Kandidaten, der unterwegs wegfällt. Eine spätere Folgerung kann mehrere frühere zugleich brauchen, sodass sich die Kette wie ein Netz verzweigt.
    .why = Alles auf dem Weg folgt aus der Annahme. Eine Annahme, die in einem Widerspruch endet, ist also falsch. Und decken mehrere Annahmen zusammen jeden Fall ab, so ist ein Ergebnis wahr, das sie alle erreichen.
    .gives = Übernimm das Gegenteil einer Annahme, die zum Widerspruch führt, oder das Ergebnis, das allen Fällen gemeinsam ist.

lesson-dynamic-chains-plus =
    .look-for = Nimm an, dass ein Kandidat wahr ist oder dass er falsch ist. Verfolge die Einer, die sich ergeben, und merke dir jeden Kandidaten, der unterwegs wegfällt. Wo die Einer ausgehen, mach mit Pointing, Claiming, Paaren und X-Wings weiter.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Nimm an, dass ein Kandidat wahr ist oder dass er falsch ist, und verfolge, was sich ergibt. Wo es stockt, triff innerhalb der ersten Annahme eine zweite, und streiche einen Kandidaten mit einer eigenen Kette. Mach dann weiter. Nur die allerschwersten Rätsel erfordern das.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Eine Summe mit nur einem leeren Feld. Im Killer-Sudoku ist ein Käfig eine umrandete Gruppe von Feldern, deren Ziffern verschieden sind und zusammen seine Summe ergeben.
    .why = Nur mit einer Ziffer geht die Summe auf. Enthält ein Käfig mit der Summe 12 schon 3 und 4, so ist sein letztes Feld eine 5.
    .gives = Trage diese Ziffer in das leere Feld ein.

lesson-related-pair =
    .look-for = Zwei Nachbarfelder, zwischen denen eine Regel gilt. Ein weißer Punkt bedeutet, dass sie sich um 1 unterscheiden, ein schwarzer, dass eines das Doppelte des anderen ist. Ein X steht für die Summe 10, ein V für die Summe 5, und ein Zeichen zeigt mit der Spitze auf die kleinere Ziffer. Sind alle solchen Markierungen eingezeichnet, ist auch eine fehlende eine Regel.
    .why = Ein Kandidat braucht im anderen Feld einen Partner, mit dem die Regel erfüllt ist. Neben einem schwarzen Punkt haben 5, 7 und 9 nie einen.
    .gives = Streiche jeden Kandidaten, der keinen Partner hat.

lesson-related-line =
    .look-for = Eine Linie mit einer Regel. Auf einem Thermometer steigen die Ziffern von der Kugel aus an. Eine Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge. Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens 5. Ein Palindrom liest sich von beiden Enden her gleich.
    .why = Jedes Feld muss Spielraum für den Rest der Linie lassen. Vor dem dritten Feld eines Thermometers stehen zwei kleinere Ziffern, also ist es mindestens 3. Felder der Linie, die einander sehen, müssen außerdem verschieden sein.
    .gives = Streiche jeden Kandidaten, mit dem sich die Linie nicht vervollständigen lässt.

lesson-cage-combination =
    .look-for = Ein Käfig, also eine umrandete Gruppe von Feldern, deren Ziffern verschieden sind und zusammen seine Summe ergeben. Liste die Ziffernkombinationen auf, die diese Summe ergeben und zu den Kandidaten passen. Sehr kleine und sehr große Summen haben die wenigsten.
    .why = Der Käfig muss eine dieser Kombinationen enthalten. Zwei Felder mit der Summe 17 können nur 8 und 9 sein.
    .gives = Streiche aus den Feldern des Käfigs jeden Kandidaten, der dort in keiner Kombination stehen kann.

lesson-sum-limit =
    .look-for = Ein Pfeil, dessen Ziffern zusammen die Ziffer in seinem Kreis ergeben, oder eine andere Summe, deren Ziffern sich wiederholen dürfen. Überlege, wie klein und wie groß jeder Teil sein kann.
    .why = Beide Seiten müssen gleich groß sein. Ein Pfeil aus drei Feldern einer Zeile ergibt mindestens 1+2+3, also steht in seinem Kreis mindestens eine 6.
    .gives = Streiche jeden Kandidaten, mit dem die Summe nicht aufgehen kann.

lesson-clue-limit =
    .look-for = Ein Hinweis, der mehrere Felder zugleich betrifft, etwa ein Sandwich: die Summe der Ziffern zwischen der 1 und der 9 einer Zeile. Liste auf, welche Belegungen seiner Felder noch möglich sind.
    .why = Eine dieser Belegungen ist die richtige. Ein Sandwich mit der Summe 35 braucht alle Ziffern von 2 bis 8, also stehen die 1 und die 9 an den Enden.
    .gives = Streiche jeden Kandidaten, der in keiner der Belegungen vorkommt.

lesson-common-peer =
    .look-for = Eine Ziffer mit wenigen Plätzen in einer Einheit und ein Feld außerhalb der Einheit, das sie alle sieht. Manche davon sieht es vielleicht über eine Zusatzregel, etwa einen Käfig oder einen Springerzug.
    .why = Die Einheit muss die Ziffer an einem dieser Plätze enthalten. Welcher es auch ist, das äußere Feld sieht ihn.
    .gives = Streiche die Ziffer aus dem äußeren Feld.

lesson-required-digit =
    .look-for = Ein Käfig, eine andere Summe oder eine Linie, deren mögliche Ziffernkombinationen alle eine Ziffer gemeinsam haben. Drei Felder eines Käfigs mit der Summe 8 sind 1+2+5 oder 1+3+4, enthalten also eine 1. Eine Renban-Linie aus fünf Feldern enthält immer eine 5.
    .why = Diese Ziffer muss an einem ihrer Plätze in der Summe oder auf der Linie stehen, welche Kombination auch stimmt.
    .gives = Streiche die Ziffer aus jedem Feld, das alle diese Plätze sieht.

lesson-innies =
    .look-for = Eine Einheit oder mehrere zusammen, die fast ganz von Käfigen ausgefüllt sind, die vollständig darin liegen. Die übrigen Felder sind die Innies.
    .why = Eine Einheit enthält 1 bis 9, zusammen also 45. Das ist die 45er-Regel. Ergeben die Käfige innerhalb eines Blocks 38, so ergeben seine Innies 7.
    .gives = Gibt es nur ein Innie-Feld, trage seine Ziffer ein. Sind es mehrere, streiche jeden Kandidaten, mit dem ihre Summe nicht aufgehen kann.

lesson-outies =
    .look-for = Käfige, die eine Einheit oder mehrere zusammen abdecken und mit wenigen Feldern herausragen. Diese Felder sind die Outies.
    .why = Eine Einheit enthält 1 bis 9, zusammen also 45. Das ist die 45er-Regel. Ergeben die Käfige, die einen Block abdecken, 52, so ergeben seine Outies 7.
    .gives = Gibt es nur ein Outie-Feld, trage seine Ziffer ein. Sind es mehrere, streiche jeden Kandidaten, mit dem ihre Summe nicht aufgehen kann.

lesson-innies-and-outies =
    .look-for = Käfige, die sich fast mit einer Einheit oder mehreren zusammen decken. Die Felder der Einheit, die sie auslassen, sind die Innies. Ihre Felder außerhalb der Einheit sind die Outies.
    .why = Eine Einheit enthält 1 bis 9, zusammen also 45. Die Käfige ergeben diese Summe minus die Innies plus die Outies. Ergeben sie 48, so ist die Summe der Outies um 3 größer als die der Innies.
    .gives = Streiche jeden Kandidaten, mit dem die Differenz nicht aufgehen kann. Ist nur eines der Felder leer, trage seine Ziffer ein.

lesson-leftovers =
    .look-for = Im Chaos-Sudoku einige Zeilen und ebenso viele Bereiche, die sie fast abdecken. Wenige Felder der Zeilen liegen außerhalb dieser Bereiche, und ebenso viele Felder der Bereiche ragen aus den Zeilen heraus. Mit Spalten geht es genauso.
    .why = Die Zeilen enthalten jede Ziffer so oft wie die Bereiche. Nimmst du die gemeinsamen Felder weg, müssen die zwei übrigen Gruppen dieselben Ziffern enthalten.
    .gives = Streiche aus jeder Gruppe die Ziffern, die in der anderen nicht stehen können. Eine Ziffer, die in einer Gruppe steht, muss auch in der anderen vorkommen.

lesson-polarity =
    .look-for = Eine Einheit mit mehreren Feldern von Flüsterlinien. Nenne 1 bis 4 niedrig und 6 bis 9 hoch. Zähle, wie viele niedrige Ziffern die Felder der Einheit brauchen, egal ob eine Linie niedrig oder hoch beginnt. Zähle dann die hohen.
    .why = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens 5, also ist einer niedrig und der andere hoch. Eine Einheit hat nur vier niedrige und vier hohe Ziffern.
    .gives = Braucht eine der beiden Möglichkeiten für eine Linie zu viele, nimm die andere. Werden alle vier gebraucht, streiche sie aus den anderen Feldern der Einheit.

lesson-least-and-greatest =
    .look-for = Eine lange Summe oder zwei Summen mit Feldern in derselben Einheit. Addiere die kleinsten verschiedenen Ziffern, die auf der einen Seite stehen können, und die größten, die auf der anderen stehen können.
    .why = Beide Seiten müssen gleich groß sein. Haben zwei Pfeile fünf Felder in einem Block, so ergeben diese mindestens 1+2+3+4+5 = 15, also steht in jedem Kreis mindestens eine 6.
    .gives = Streiche jeden Kandidaten, der die kleine Seite zu groß oder die große Seite zu klein machen würde.

lesson-large-subset =
    .look-for = Fünf oder mehr Felder einer Einheit oder eines Käfigs, die zusammen nur so viele Ziffern haben, wie es Felder sind. Oder suche fünf oder mehr Ziffern, die in einer Einheit nur ebenso viele Plätze haben. Das zählt in sehr großen Gittern und in großen Käfigen.
    .why = Die Felder sind alle verschieden, also gehört zu jedem Feld genau eine der Ziffern, und keine bleibt übrig.
    .gives = Streiche diese Ziffern aus den Feldern, die alle ihre Plätze sehen. Bist du von den Ziffern ausgegangen, streiche stattdessen die anderen Kandidaten der Felder.

lesson-contradiction =
    .look-for = Nimm in einem Rätsel mit Zusatzregeln einen Kandidaten an, am besten in einem Feld, das nur wenige hat. Mach mit Einern, Teilmengen und den Regeln des Rätsels weiter. Suche einen Widerspruch: ein Feld ohne Kandidaten, eine Ziffer ohne Platz oder eine Summe, die nicht aufgehen kann.
    .why = Alles auf dem Weg folgt aus der Annahme. Die Lösung enthält keinen Widerspruch, also ist die Annahme falsch.
    .gives = Streiche den Kandidaten, den du angenommen hast, und nimm alles zurück, was aus ihm folgte.

lesson-nested-contradiction =
    .look-for = Nimm in einem Rätsel mit Zusatzregeln einen Kandidaten an, und verfolge, was sich ergibt. Wo es stockt, triff innerhalb der ersten Annahme eine zweite. Führt diese zum Widerspruch, streiche ihren Kandidaten und mach weiter, bis auch die erste Annahme zum Widerspruch führt.
    .why = Jede innere Streichung gilt, solange die erste Annahme gilt. Der letzte Widerspruch folgt also allein aus der ersten Annahme, und sie ist falsch.
    .gives = Streiche den Kandidaten, den du zuerst angenommen hast, und nimm alles zurück, was aus ihm folgte.

## Glossary

term-1 = r7c8
    .meaning = Das Feld in Zeile 7 und Spalte 8: r steht für die Zeile, c für die Spalte. Zeilen werden von oben gezählt, Spalten von links.
term-2 = Block 9
    .meaning = Der Block unten rechts. Die Blöcke sind in Leserichtung nummeriert.
term-3 = Einheit
    .meaning = Eine Zeile, eine Spalte oder ein Block. Jede Einheit enthält jede Ziffer einmal. Eine Reihe ist eine Zeile oder eine Spalte.
term-4 = Kandidat
    .meaning = Eine Ziffer, die in einem Feld noch stehen kann. Die Notizen zeigen die Kandidaten. Die Plätze einer Ziffer sind die Felder, die sie als Kandidaten haben.
term-5 = sehen
    .meaning = Zwei Felder sehen einander, wenn sie in derselben Einheit liegen oder wenn eine andere Regel verlangt, dass sie verschieden sind. Sie können nicht dieselbe Ziffer enthalten.
term-6 = starke Verbindung
    .meaning = Eine Einheit, in der eine Ziffer nur zwei Plätze hat. Steht die Ziffer nicht am einen, so steht sie am anderen.
term-7 = Kette
    .meaning = Eine Annahme und was aus ihr folgt, von links nach rechts gelesen. r1c8=7 heißt, dass r1c8 eine 7 ist, und r1c3<>7, dass r1c3 keine 7 ist. Ein Pfeil bedeutet „also“. Braucht eine Folgerung mehrere frühere, sind diese mit & verbunden. In Klammern steht der Grund.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (letzter Platz in Block 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (letzter Platz in Zeile 5)
term-8 = Bewertung
    .meaning = Wie schwer ein Schritt auf der Skala von Sudoku Explainer ist, von 1.0 bis etwa 12.
