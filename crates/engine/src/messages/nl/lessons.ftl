### Dutch. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Technieken, met bij elke de laagste moeilijkheid
heading-ruled = Voor chaossudoku's, killers en andere regels, waar het getal alleen de volgorde van de stappen bepaalt
heading-notation = Notatie
heading-example = Voorbeeld
label-look-for = Zoek:
label-why = Waarom:
label-gives = Dan:
rated = moeilijkheid { $rating }
rated-from = moeilijkheid vanaf { $rating }
to-practise = Om te oefenen: { $command }
for-lesson = Voor een les met een voorbeeld: { $command }
for-notation = Voor de notatie: { $command }

## Lessons

lesson-full-house =
    .look-for = Een rij, een kolom of een blok met nog maar één leeg vakje.
    .why = Een eenheid bevat elk cijfer één keer, en in deze ontbreekt er nog maar één.
    .gives = Zet het ontbrekende cijfer in het lege vakje.

lesson-hidden-single =
    .look-for = Kies een cijfer, en een eenheid waarin het ontbreekt. Streep elk leeg vakje van de eenheid weg dat dit cijfer al ergens ziet. Kijk of er maar één vakje overblijft.
    .why = Het cijfer moet ergens in de eenheid staan, en alle andere vakjes zijn uitgesloten.
    .gives = Zet het cijfer in dat vakje, ook als er nog andere cijfers in zouden passen.

lesson-direct-pointing =
    .look-for = Een blok waarin alle plaatsen van een cijfer op één lijn liggen. Streep de rest van die lijn weg. Zoek een ander blok dat nu nog maar één plaats voor het cijfer heeft.
    .why = Het eerste blok moet het cijfer bevatten, dus de lijn krijgt het daar. De lijn kan het niet twee keer bevatten.
    .gives = Zet het cijfer op de laatste plaats in het andere blok. Hiervoor heb je geen potloodcijfers nodig.

lesson-direct-claiming =
    .look-for = Een lijn waarop alle plaatsen van een cijfer in één blok liggen. Streep de rest van dat blok weg. Zoek een evenwijdige lijn die nu nog maar één plaats voor het cijfer heeft.
    .why = De eerste lijn moet het cijfer bevatten, dus het blok krijgt het daar. Het blok kan het niet twee keer bevatten.
    .gives = Zet het cijfer op de laatste plaats van de andere lijn. In een klassiek diagram vind je dit cijfer ook altijd met een makkelijkere stap.

lesson-direct-hidden-pair =
    .look-for = Twee cijfers die in een eenheid alleen in twee vakjes passen. Beschouw die vakjes als bezet. Zoek een ander cijfer dat nu nog maar één plaats in de eenheid heeft.
    .why = De twee cijfers hebben samen beide vakjes nodig, dus daar kan geen ander cijfer in.
    .gives = Zet het andere cijfer op zijn laatste plaats. Hiervoor heb je geen potloodcijfers nodig.

lesson-naked-single =
    .look-for = Een vakje waarvoor alle cijfers op één na zijn uitgesloten, door zijn rij, zijn kolom, zijn blok of eerdere stappen.
    .why = Er moet een cijfer in het vakje, en er is er nog maar één over.
    .gives = Zet dat cijfer in het vakje.

lesson-direct-hidden-triple =
    .look-for = Drie cijfers die in een eenheid alleen in drie vakjes passen. Beschouw die vakjes als bezet. Zoek een ander cijfer dat nu nog maar één plaats in de eenheid heeft.
    .why = De drie cijfers hebben samen alle drie de vakjes nodig, dus daar kan geen ander cijfer in.
    .gives = Zet het andere cijfer op zijn laatste plaats.

lesson-pointing =
    .look-for = Een blok waarin alle plaatsen van een cijfer in één rij of in één kolom liggen.
    .why = Het blok moet het cijfer bevatten, dus die lijn krijgt het binnen het blok. De lijn kan het niet twee keer bevatten.
    .gives = Schrap het cijfer uit de vakjes van de lijn die buiten het blok liggen.

lesson-claiming =
    .look-for = Een rij of een kolom waarin alle plaatsen van een cijfer in één blok liggen.
    .why = De lijn moet het cijfer bevatten, dus dat blok krijgt het op die lijn. Het blok kan het niet twee keer bevatten.
    .gives = Schrap het cijfer uit de vakjes van het blok die niet op de lijn liggen.

lesson-naked-pair =
    .look-for = Twee vakjes van een eenheid met elk maar twee kandidaten, en wel dezelfde twee, bijvoorbeeld 3 en 7.
    .why = Als het ene vakje 3 is, is het andere 7, en andersom. In beide gevallen gebruiken de twee vakjes allebei de cijfers.
    .gives = Schrap beide cijfers uit de andere vakjes van de eenheid.

lesson-x-wing =
    .look-for = Twee rijen waarin een cijfer alleen in twee kolommen past. De vier plaatsen zijn de hoeken van een rechthoek. Rijen en kolommen mogen van rol wisselen.
    .why = Elke rij heeft het cijfer nodig, en de twee rijen kunnen het niet in dezelfde kolom hebben. Het cijfer komt dus in twee hoeken schuin tegenover elkaar, en beide kolommen krijgen het daar.
    .gives = Schrap het cijfer uit de andere vakjes van de twee kolommen.

lesson-hidden-pair =
    .look-for = Twee cijfers die in een eenheid alleen in twee vakjes passen. Andere kandidaten in die vakjes verbergen het patroon.
    .why = De eenheid moet elk van de twee cijfers bevatten, en elk cijfer heeft een eigen vakje nodig. Daarmee zijn de twee vakjes vol.
    .gives = Schrap alle andere kandidaten uit de twee vakjes.

lesson-naked-triple =
    .look-for = Drie vakjes van een eenheid die samen maar drie cijfers als kandidaat hebben. Een vakje hoeft ze niet allemaal te hebben: 12, 23 en 13 is ook goed.
    .why = De drie vakjes hebben drie verschillende cijfers nodig, dus ze gebruiken deze allemaal.
    .gives = Schrap de drie cijfers uit de andere vakjes van de eenheid.

lesson-swordfish =
    .look-for = Drie rijen waarin alle plaatsen van een cijfer in drie kolommen liggen. Een rij hoeft ze niet alle drie te gebruiken. Rijen en kolommen mogen van rol wisselen.
    .why = Elke rij heeft het cijfer nodig, en geen twee rijen kunnen het in dezelfde kolom hebben. Elk van de drie kolommen krijgt het cijfer dus in een van deze rijen.
    .gives = Schrap het cijfer uit de andere vakjes van de drie kolommen.

lesson-hidden-triple =
    .look-for = Drie cijfers die in een eenheid alleen in drie vakjes passen. Andere kandidaten in die vakjes verbergen het patroon. Een cijfer hoeft niet in alle drie te passen.
    .why = De eenheid moet elk van de drie cijfers bevatten, en elk cijfer heeft een eigen vakje nodig. Daarmee zijn de drie vakjes vol.
    .gives = Schrap alle andere kandidaten uit de drie vakjes.

lesson-skyscraper =
    .look-for = Twee evenwijdige lijnen waarop een cijfer telkens maar twee plaatsen heeft. Elke lijn is een sterke schakel, en de plaatsen zijn de uiteinden. Van elke schakel ligt één uiteinde op dezelfde kruisende lijn, zodat die twee elkaar zien.
    .why = De twee uiteinden die elkaar zien, kunnen niet allebei het cijfer bevatten. Waar het ontbreekt, moet het in het verre uiteinde van die schakel staan. Minstens één van de verre uiteinden bevat dus het cijfer.
    .gives = Schrap het cijfer uit elk vakje dat beide verre uiteinden ziet.

lesson-kite =
    .look-for = Een rij en een kolom waarin een cijfer telkens maar twee plaatsen heeft. Elke lijn is een sterke schakel, en de plaatsen zijn de uiteinden. Van elke schakel ligt één uiteinde in hetzelfde blok, zodat die twee elkaar zien.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Een blok en een andere eenheid waarin een cijfer telkens maar twee plaatsen heeft. Elke eenheid is een sterke schakel, en de plaatsen zijn de uiteinden. Een uiteinde van de ene schakel ziet een uiteinde van de andere.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Twee eenheden waarin de plaatsen van een cijfer in twee delen uiteenvallen, de uiteinden. Een uiteinde mag een groep vakjes zijn die in hetzelfde blok en op dezelfde lijn liggen. Een uiteinde van de ene eenheid ziet een heel uiteinde van de andere.
    .why = Elke eenheid heeft het cijfer in een van haar uiteinden. De twee uiteinden die elkaar zien, kunnen het niet allebei bevatten. Het staat dus in minstens één van de twee verre uiteinden.
    .gives = Schrap het cijfer uit elk vakje dat alle vakjes van beide verre uiteinden ziet.

lesson-xy-wing =
    .look-for = Een vakje met twee kandidaten, zeg 1 en 2: de spil. Het ziet twee vakjes, de vleugels. De ene vleugel heeft alleen 1 en 3, de andere alleen 2 en 3.
    .why = Als de spil 1 is, is de eerste vleugel 3. Als de spil 2 is, is de tweede vleugel 3. In beide gevallen is een van de vleugels 3.
    .gives = Schrap het cijfer dat de vleugels delen, hier de 3, uit elk vakje dat beide vleugels ziet.

lesson-xyz-wing =
    .look-for = Een vakje met drie kandidaten, zeg 1, 2 en 3: de spil. Het ziet twee vakjes, de vleugels. De ene vleugel heeft alleen 1 en 3, de andere alleen 2 en 3.
    .why = Als de spil 1 is, is de eerste vleugel 3. Als de spil 2 is, is de tweede vleugel 3. Anders is de spil zelf 3.
    .gives = Schrap het cijfer dat ze alle drie delen, hier de 3, uit elk vakje dat ze alle drie ziet.

lesson-unique-rectangle =
    .look-for = Vier lege vakjes op de hoeken van een rechthoek, in maar twee blokken, die allemaal dezelfde twee cijfers als kandidaat hebben, zeg 1 en 2. Slechts enkele hoeken hebben extra kandidaten.
    .why = Als in de hoeken alleen 1 en 2 stonden, kon je de twee cijfers verwisselen en had de puzzel twee oplossingen. Een goede puzzel heeft er één. In een van de hoeken staat dus een extra cijfer.
    .gives = Als maar één hoek extra kandidaten heeft, schrap je daar 1 en 2. Zijn het er meer, schrap dan elke kandidaat die in geen ervan een extra kandidaat zou overlaten.

lesson-unique-loop =
    .look-for = Een lus van zes of meer lege vakjes die allemaal dezelfde twee cijfers als kandidaat hebben, zeg 1 en 2. Elke eenheid waar de lus doorheen komt, bevat precies twee van die vakjes. Slechts enkele van de vakjes hebben extra kandidaten.
    .why = Als in de lus alleen 1 en 2 stonden, kon je de twee cijfers verwisselen en had de puzzel twee oplossingen. Een goede puzzel heeft er één. In een van de vakjes van de lus staat dus een extra cijfer.
    .gives = Als maar één vakje extra kandidaten heeft, schrap je daar 1 en 2. Zijn het er meer, schrap dan elke kandidaat die in geen ervan een extra kandidaat zou overlaten.

lesson-naked-quad =
    .look-for = Vier vakjes van een eenheid die samen maar vier cijfers als kandidaat hebben. Een vakje hoeft ze niet allemaal te hebben: 12, 23, 34 en 124 is ook goed.
    .why = De vier vakjes hebben vier verschillende cijfers nodig, dus ze gebruiken deze allemaal.
    .gives = Schrap de vier cijfers uit de andere vakjes van de eenheid.

lesson-jellyfish =
    .look-for = Vier rijen waarin alle plaatsen van een cijfer in vier kolommen liggen. Een rij hoeft ze niet alle vier te gebruiken. Rijen en kolommen mogen van rol wisselen.
    .why = Elke rij heeft het cijfer nodig, en geen twee rijen kunnen het in dezelfde kolom hebben. Elk van de vier kolommen krijgt het cijfer dus in een van deze rijen.
    .gives = Schrap het cijfer uit de andere vakjes van de vier kolommen.

lesson-hidden-quad =
    .look-for = Vier cijfers die in een eenheid alleen in vier vakjes passen. Andere kandidaten in die vakjes verbergen het patroon. Een cijfer hoeft niet in alle vier te passen.
    .why = De eenheid moet elk van de vier cijfers bevatten, en elk cijfer heeft een eigen vakje nodig. Daarmee zijn de vier vakjes vol.
    .gives = Schrap alle andere kandidaten uit de vier vakjes.

lesson-three-strong-links =
    .look-for = Drie eenheden waarin een cijfer maar twee plaatsen heeft, of twee groepen plaatsen. Elke eenheid is een sterke schakel, en de plaatsen zijn de uiteinden. Leg ze zo achter elkaar dat elke schakel eindigt op een plaats die het begin van de volgende ziet.
    .why = Stel dat het cijfer niet aan het begin van de eerste schakel staat. Dan staat het aan het eind ervan, dus niet aan het begin van de volgende schakel, enzovoort. Het cijfer staat dus helemaal aan het begin of helemaal aan het eind.
    .gives = Schrap het cijfer uit elk vakje dat beide ziet. Als die twee elkaar zien, vormen de schakels een ring, en valt het cijfer ook weg uit de vakjes die beide kanten van een verbinding zien.

lesson-wxyz-wing =
    .look-for = Drie vakjes van één eenheid die samen vier cijfers hebben. Zoek buiten de eenheid een vakje met alleen twee van die cijfers, zeg 1 en 2. Het moet elk van de drie vakjes zien dat een 1 kan zijn.
    .why = Als het vakje buiten de eenheid geen 2 is, is het een 1. Dan raken de drie vakjes de 1 kwijt en houden ze maar drie cijfers over, die ze dus allemaal nodig hebben, ook de 2. In beide gevallen is een van de vier vakjes een 2.
    .gives = Schrap dat cijfer, hier de 2, uit elk vakje dat al zijn plaatsen in de vier vakjes ziet. Als het vakje buiten de eenheid ook alle tweeën ziet, geldt dit voor elk van de vier cijfers.

lesson-bug =
    .look-for = Een diagram waarin elk leeg vakje twee kandidaten heeft, op één of enkele vakjes na die er meer hebben. Zoek daarin de extra kandidaat: het cijfer dat drie plaatsen heeft in de rij, de kolom en het blok. BUG staat voor bivalue universal grave.
    .why = Zonder de extra kandidaten zou elk vakje twee kandidaten hebben, en elk cijfer twee plaatsen in een eenheid. Uit elke oplossing van zo'n diagram maak je een tweede door in elk vakje de andere kandidaat te nemen. Een goede puzzel heeft er maar één, dus een van de extra kandidaten is waar.
    .gives = Als maar één vakje een extra kandidaat heeft, schrap je daar de andere kandidaten. Zijn het er meer, schrap dan elke kandidaat die alle extra kandidaten zou uitsluiten.

lesson-four-strong-links =
    .look-for = Vier eenheden waarin een cijfer maar twee plaatsen heeft, of twee groepen plaatsen. Elke eenheid is een sterke schakel, en de plaatsen zijn de uiteinden. Leg ze zo achter elkaar dat elke schakel eindigt op een plaats die het begin van de volgende ziet.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Vier vakjes van één eenheid die samen vijf cijfers hebben. Zoek buiten de eenheid een vakje met alleen twee van die cijfers, zeg 1 en 2. Het moet elk van de vier vakjes zien dat een 1 kan zijn.
    .why = Als het vakje buiten de eenheid geen 2 is, is het een 1. Dan raken de vier vakjes de 1 kwijt en houden ze maar vier cijfers over, die ze dus allemaal nodig hebben, ook de 2. In beide gevallen is een van de vijf vakjes een 2.
    .gives = Schrap dat cijfer, hier de 2, uit elk vakje dat al zijn plaatsen in de vijf vakjes ziet. Als het vakje buiten de eenheid ook alle tweeën ziet, geldt dit voor elk van de vijf cijfers.

lesson-aligned-pair-exclusion =
    .look-for = Twee vakjes die allebei dezelfde vakjes met twee kandidaten zien. Noteer elke manier om de twee in te vullen.
    .why = Een invulling is onmogelijk als ze een cijfer in een eenheid herhaalt. Ze is ook onmogelijk als ze beide kandidaten gebruikt van een vakje dat de twee ziet, want dat vakje zou dan niets overhouden.
    .gives = Schrap elke kandidaat van de twee vakjes die alleen in onmogelijke invullingen voorkomt.

lesson-uvwxyz-wing =
    .look-for = Vijf vakjes van één eenheid die samen zes cijfers hebben. Zoek buiten de eenheid een vakje met alleen twee van die cijfers, zeg 1 en 2. Het moet elk van de vijf vakjes zien dat een 1 kan zijn.
    .why = Als het vakje buiten de eenheid geen 2 is, is het een 1. Dan raken de vijf vakjes de 1 kwijt en houden ze maar vijf cijfers over, die ze dus allemaal nodig hebben, ook de 2. In beide gevallen is een van de zes vakjes een 2.
    .gives = Schrap dat cijfer, hier de 2, uit elk vakje dat al zijn plaatsen in de zes vakjes ziet. Als het vakje buiten de eenheid ook alle tweeën ziet, geldt dit voor elk van de zes cijfers.

lesson-x-cycle =
    .look-for = Neem aan dat een vakje een bepaald cijfer bevat. Een vakje dat het ziet, bevat dat cijfer dan niet. Als een eenheid daardoor één plaats overhoudt, komt het cijfer daar. Ga met alleen dit cijfer verder, tot je bij het eerste vakje terugkomt en blijkt dat het cijfer daar staat.
    .why = Langs de lus wisselen waar en onwaar elkaar af. Is de eerste kandidaat juist onwaar, dan loopt de lus achterstevoren en keert elke uitspraak om. Van elke twee buren in de lus is er dus precies één waar.
    .gives = Schrap het cijfer uit elk vakje buiten de lus dat twee buren in de lus ziet.

lesson-y-cycle =
    .look-for = Een ring van vakjes met elk twee kandidaten, waarin elk vakje het volgende ziet. Neem in een ervan een cijfer aan. Het volgende raakt dat cijfer kwijt en krijgt zijn andere, enzovoort, tot het eerste vakje moet zijn wat je had aangenomen.
    .why = Als het eerste vakje zijn andere cijfer krijgt, ligt de ring in de omgekeerde richting vast. In beide gevallen staat het cijfer dat twee buren aan elkaar doorgeven in een van de twee.
    .gives = Schrap dat cijfer uit elk ander vakje dat beide buren ziet.

lesson-x-chain =
    .look-for = Neem aan dat een vakje een bepaald cijfer bevat. Een vakje dat het ziet, bevat dat cijfer dan niet. Als een eenheid daardoor één plaats overhoudt, komt het cijfer daar. Ga met alleen dit cijfer verder, tot het terechtkomt in een vakje dat het eerste ziet.
    .why = Twee vakjes die elkaar zien, kunnen niet allebei het cijfer bevatten. De aanname is dus onjuist.
    .gives = Schrap het cijfer uit het eerste vakje.

lesson-mixed-cycle =
    .look-for = Neem een kandidaat aan, en zoek een andere die daardoor wegvalt. Als een vakje dan één kandidaat overhoudt, of een cijfer één plaats in een eenheid, is die waar. Ga verder tot je bij de eerste kandidaat terugkomt en die waar blijkt te zijn.
    .why = { lesson-x-cycle.why }
    .gives = Schrap een cijfer uit elk vakje buiten de lus dat twee buren in de lus met dat cijfer ziet.

lesson-forcing-chain =
    .look-for = Neem een kandidaat aan, en zoek een andere die daardoor wegvalt. Als een vakje dan één kandidaat overhoudt, of een cijfer één plaats in een eenheid, is die waar. Ga zonder vertakkingen verder, tot iets de eerste kandidaat uitsluit. In een puzzel met extra regels kan ook een stip, een lijn of een kooi een schakel opleveren.
    .why = Elke schakel volgt uit de vorige. Een kandidaat die zichzelf zou uitsluiten, kan niet waar zijn.
    .gives = Schrap de kandidaat die je had aangenomen.

lesson-tuvwxyz-wing =
    .look-for = Zes vakjes van één eenheid die samen zeven cijfers hebben. Zoek buiten de eenheid een vakje met alleen twee van die cijfers, zeg 1 en 2. Het moet elk van de zes vakjes zien dat een 1 kan zijn.
    .why = Als het vakje buiten de eenheid geen 2 is, is het een 1. Dan raken de zes vakjes de 1 kwijt en houden ze maar zes cijfers over, die ze dus allemaal nodig hebben, ook de 2. In beide gevallen is een van de zeven vakjes een 2.
    .gives = Schrap dat cijfer, hier de 2, uit elk vakje dat al zijn plaatsen in de zeven vakjes ziet. Als het vakje buiten de eenheid ook alle tweeën ziet, geldt dit voor elk van de zeven cijfers.

lesson-aligned-triple-exclusion =
    .look-for = Drie vakjes die allemaal dezelfde vakjes met twee of drie kandidaten zien. Noteer elke manier om de drie in te vullen.
    .why = Een invulling is onmogelijk als ze een cijfer in een eenheid herhaalt. Ze is ook onmogelijk als ze alle kandidaten gebruikt van een vakje dat de drie ziet, want dat vakje zou dan niets overhouden.
    .gives = Schrap elke kandidaat van de drie vakjes die alleen in onmogelijke invullingen voorkomt.

lesson-nishio =
    .look-for = Neem aan dat een vakje een bepaald cijfer bevat, en kijk alleen naar dat cijfer. Streep de plaatsen weg die het vakje ziet. Zet het cijfer overal waar een eenheid nog één plaats heeft, en streep opnieuw weg. Zoek een conflict, zoals een eenheid waarin geen plaats meer over is.
    .why = Elke eenheid heeft het cijfer precies één keer nodig. Een aanname die dat onmogelijk maakt, is onjuist.
    .gives = Schrap het cijfer uit het eerste vakje. Had je juist aangenomen dat het cijfer niet in het vakje staat, zet het er dan in.

lesson-cell-chains =
    .look-for = Een vakje met weinig kandidaten. Neem elke kandidaat om de beurt aan, en volg van daaruit een keten van gedwongen conclusies. Zoek een conclusie waar alle ketens op uitkomen. In een puzzel met extra regels kan ook een stip, een lijn of een kooi een schakel opleveren.
    .why = Het vakje moet een van zijn kandidaten bevatten. Welke het ook is, de conclusie volgt.
    .gives = Zet of schrap waar de ketens het over eens zijn. Het eerste vakje kan daarbij open blijven.

lesson-unit-chains =
    .look-for = Een cijfer met weinig plaatsen in een eenheid. Neem elke plaats om de beurt aan, en volg van daaruit een keten van gedwongen conclusies. Zoek een conclusie waar alle ketens op uitkomen. In een puzzel met extra regels kan ook een stip, een lijn of een kooi een schakel opleveren.
    .why = De eenheid moet het cijfer op een van die plaatsen hebben. Welke het ook is, de conclusie volgt.
    .gives = Zet of schrap waar de ketens het over eens zijn. De plaats van het eerste cijfer kan daarbij open blijven.

lesson-dynamic-chains =
    .look-for = Neem aan dat een kandidaat waar is, of juist onwaar. Volg de singles die daaruit ontstaan, en onthoud elke kandidaat die onderweg wegvalt. Voor een latere conclusie kunnen meerdere eerdere tegelijk nodig zijn, zodat de keten zich vertakt als een net.
    .why = Alles onderweg volgt uit de aanname. Een aanname die op een conflict uitloopt, is dus onjuist. En als een stel aannames alle gevallen dekt, klopt elke conclusie waar ze allemaal op uitkomen.
    .gives = Neem het tegendeel van een aanname die tot een conflict leidt, of de conclusie die alle gevallen gemeen hebben.

lesson-dynamic-chains-plus =
    .look-for = Neem aan dat een kandidaat waar is, of juist onwaar. Volg de singles die daaruit ontstaan, en onthoud elke kandidaat die onderweg wegvalt. Als de singles op zijn, ga je verder met pointing, claiming, paren en X-Wings.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Neem aan dat een kandidaat waar is, of juist onwaar, en ga na wat daaruit volgt. Als je niet verder komt, doe je binnen de eerste aanname een tweede, en schrap je een kandidaat met een eigen keten. Ga daarna verder. Dit is alleen bij de allermoeilijkste puzzels nodig.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Een som met één leeg vakje. In een killer is een kooi een omlijnde groep vakjes met verschillende cijfers, die samen het getal van de kooi opleveren.
    .why = De som klopt maar met één cijfer. Als in een kooi van 12 al 3 en 4 staan, is het laatste vakje 5.
    .gives = Zet dat cijfer in het lege vakje.

lesson-related-pair =
    .look-for = Twee buren met een regel ertussen. Een witte stip betekent dat ze 1 verschillen, en een zwarte stip dat de een het dubbele is van de ander. Bij een X zijn ze samen 10, bij een V samen 5, en een teken wijst naar de kleinste. Als al zulke markeringen gegeven zijn, is het ontbreken ervan ook een regel.
    .why = Een kandidaat heeft in het andere vakje een partner nodig waarmee de regel klopt. Naast een zwarte stip hebben 5, 7 en 9 die nooit.
    .gives = Schrap elke kandidaat die geen partner heeft.

lesson-related-line =
    .look-for = Een lijn met een regel. Op een thermometer lopen de cijfers op vanaf de bol. Op een renbanlijn staat een reeks opeenvolgende cijfers, in willekeurige volgorde. Buren op een fluisterlijn verschillen minstens 5. Een palindroom leest vanaf beide uiteinden hetzelfde.
    .why = Elk vakje moet ruimte laten voor de rest van de lijn. Aan het derde vakje van een thermometer gaan twee kleinere cijfers vooraf, dus het is minstens 3. Vakjes van de lijn die elkaar zien, moeten bovendien verschillen.
    .gives = Schrap elke kandidaat waarmee de lijn niet af te maken is.

lesson-cage-combination =
    .look-for = Een kooi: een omlijnde groep vakjes met verschillende cijfers, die samen het getal van de kooi opleveren. Noteer de combinaties van cijfers die deze som geven en bij de kandidaten passen. Heel lage en heel hoge sommen hebben er het minst.
    .why = De kooi moet een van die combinaties bevatten. Twee vakjes die samen 17 zijn, kunnen alleen 8 en 9 zijn.
    .gives = Schrap uit de vakjes van de kooi elke kandidaat die daar in geen enkele combinatie bruikbaar is.

lesson-sum-limit =
    .look-for = Een pijl, waarvan de cijfers opgeteld gelijk zijn aan het cijfer in de cirkel, of een andere som waarin cijfers vaker mogen voorkomen. Reken uit hoe klein en hoe groot elk deel kan zijn.
    .why = Beide kanten moeten gelijk uitkomen. Een pijl van drie vakjes in één rij is minstens 1+2+3, dus de cirkel is minstens 6.
    .gives = Schrap elke kandidaat waarmee de som niet te halen is.

lesson-clue-limit =
    .look-for = Een aanwijzing die over meerdere vakjes tegelijk gaat, zoals een sandwich: de som van de cijfers tussen de 1 en de 9 van een rij. Noteer de manieren waarop die vakjes nog ingevuld kunnen worden.
    .why = Een van die invullingen is de juiste. Voor een sandwich van 35 zijn alle cijfers van 2 t/m 8 nodig, dus de 1 en de 9 staan aan de uiteinden.
    .gives = Schrap elke kandidaat die in geen van de invullingen voorkomt.

lesson-common-peer =
    .look-for = Een cijfer met weinig plaatsen in een eenheid, en een vakje buiten de eenheid dat ze allemaal ziet. Sommige ziet het misschien via een extra regel, zoals een kooi of een paardensprong.
    .why = De eenheid moet het cijfer op een van die plaatsen hebben. Welke het ook is, het vakje buiten de eenheid ziet die plaats.
    .gives = Schrap het cijfer uit het vakje buiten de eenheid.

lesson-required-digit =
    .look-for = Een kooi, een andere som of een lijn waarvan alle mogelijke combinaties één cijfer gemeen hebben. Drie vakjes van een kooi die samen 8 zijn, zijn 1+2+5 of 1+3+4, en bevatten dus een 1. Op een renbanlijn van vijf vakjes staat altijd een 5.
    .why = Dat cijfer moet op een van zijn plaatsen in de som of op de lijn staan, welke combinatie ook de juiste is.
    .gives = Schrap het cijfer uit elk vakje dat al die plaatsen ziet.

lesson-innies =
    .look-for = Een eenheid, of een paar eenheden samen, bijna gevuld met kooien die er helemaal binnen liggen. De vakjes die overblijven, zijn de innies.
    .why = Een eenheid bevat 1 t/m 9, samen 45. Dat is de regel van 45. Als de kooien binnen een blok samen 38 zijn, zijn de innies samen 7.
    .gives = Is er maar één innie, vul die dan in. Zijn er meer, schrap dan elke kandidaat waarmee hun som niet te halen is.

lesson-outies =
    .look-for = Kooien die een eenheid bedekken, of een paar eenheden samen, en met enkele vakjes uitsteken. Die vakjes zijn de outies.
    .why = Een eenheid bevat 1 t/m 9, samen 45. Dat is de regel van 45. Als de kooien die een blok bedekken samen 52 zijn, zijn de outies samen 7.
    .gives = Is er maar één outie, vul die dan in. Zijn er meer, schrap dan elke kandidaat waarmee hun som niet te halen is.

lesson-innies-and-outies =
    .look-for = Kooien die bijna samenvallen met een eenheid, of met een paar eenheden samen. De vakjes van de eenheid die ze missen, zijn de innies. Hun vakjes buiten de eenheid zijn de outies.
    .why = Een eenheid bevat 1 t/m 9, samen 45. De som van de kooien is dat getal, min de innies, plus de outies. Als de kooien samen 48 zijn, zijn de outies 3 meer dan de innies.
    .gives = Schrap elke kandidaat waarmee het verschil niet te halen is. Als maar één van de vakjes leeg is, vul je het in.

lesson-leftovers =
    .look-for = In een chaossudoku: enkele rijen, en evenveel gebieden die deze bijna bedekken. Een paar vakjes van de rijen liggen buiten die gebieden, en evenveel vakjes van de gebieden steken buiten de rijen uit. Het werkt ook met kolommen.
    .why = De rijen bevatten elk cijfer even vaak als de gebieden. Haal de vakjes weg die bij beide horen, en de twee groepen die overblijven, moeten dezelfde cijfers bevatten.
    .gives = Schrap uit elke groep de cijfers die de andere niet kan bevatten. Een cijfer dat in de ene groep staat, moet ook in de andere voorkomen.

lesson-polarity =
    .look-for = Een eenheid met meerdere vakjes van fluisterlijnen. Noem 1 t/m 4 laag, en 6 t/m 9 hoog. Tel hoeveel lage cijfers de vakjes van de eenheid nodig hebben, of elke lijn nu laag of hoog begint. Tel daarna de hoge.
    .why = Buren op een fluisterlijn verschillen minstens 5, dus de een is laag en de ander hoog. Een eenheid heeft maar vier lage cijfers, en vier hoge.
    .gives = Als de ene mogelijkheid voor een lijn er te veel vergt, neem je de andere. Als ze alle vier nodig zijn, schrap je ze uit de andere vakjes van de eenheid.

lesson-least-and-greatest =
    .look-for = Een lange som, of twee sommen met vakjes in één eenheid. Tel de kleinste verschillende cijfers op die de ene kant kan bevatten, en de grootste die de andere kant kan bevatten.
    .why = Beide kanten moeten gelijk uitkomen. Als twee pijlen vijf vakjes in één blok hebben, zijn die samen minstens 1+2+3+4+5 = 15, dus elke cirkel is minstens 6.
    .gives = Schrap elke kandidaat die de kleine kant te groot zou maken, of de grote kant te klein.

lesson-large-subset =
    .look-for = Vijf of meer vakjes van een eenheid of een kooi die samen maar evenveel cijfers hebben als er vakjes zijn. Of zoek vijf of meer cijfers die in een eenheid samen maar evenveel plaatsen hebben. Dit speelt in heel grote diagrammen en in grote kooien.
    .why = De vakjes verschillen allemaal, dus elk vakje krijgt een van de cijfers, en er blijft niets over.
    .gives = Schrap die cijfers uit de vakjes die al hun plaatsen zien. Ben je van de cijfers uitgegaan, schrap dan juist de andere kandidaten uit hun vakjes.

lesson-contradiction =
    .look-for = Neem in een puzzel met extra regels een kandidaat aan, liefst in een vakje dat er weinig heeft. Ga verder met singles, subsets en de eigen regels van de puzzel. Zoek een conflict: een vakje zonder kandidaat, een cijfer zonder plaats, of een som die niet te halen is.
    .why = Alles onderweg volgt uit de aanname. De oplossing bevat geen conflict, dus de aanname is onjuist.
    .gives = Schrap de kandidaat die je had aangenomen, en maak alles ongedaan wat eruit volgde.

lesson-nested-contradiction =
    .look-for = Neem in een puzzel met extra regels een kandidaat aan, en ga na wat daaruit volgt. Als je niet verder komt, doe je binnen de eerste aanname een tweede. Leidt die tot een conflict, schrap dan die kandidaat en ga verder, tot ook de eerste aanname tot een conflict leidt.
    .why = Wat je binnen de eerste aanname schrapt, geldt zolang die aanname geldt. Het laatste conflict volgt dus uit de eerste aanname alleen, en die is onjuist.
    .gives = Schrap de kandidaat die je als eerste had aangenomen, en maak alles ongedaan wat eruit volgde.

## Glossary

term-1 = r7c8
    .meaning = Het vakje in rij 7 (r) en kolom 8 (c). Rijen tel je van boven af, en kolommen van links af.
term-2 = blok 9
    .meaning = Het blok rechtsonder. De blokken zijn genummerd in leesvolgorde.
term-3 = eenheid
    .meaning = Een rij, een kolom of een blok. Elke eenheid bevat elk cijfer één keer. Een lijn is een rij of een kolom.
term-4 = kandidaat
    .meaning = Een cijfer dat nog in een vakje kan komen. Potloodcijfers geven de kandidaten aan. De plaatsen van een cijfer zijn de vakjes die het als kandidaat hebben.
term-5 = zien
    .meaning = Twee vakjes zien elkaar als ze in dezelfde eenheid liggen, of als ze door een andere regel moeten verschillen. Ze kunnen niet hetzelfde cijfer bevatten.
term-6 = sterke schakel
    .meaning = Een eenheid waarin een cijfer maar twee plaatsen heeft. Als het cijfer niet op de ene staat, staat het op de andere.
term-7 = keten
    .meaning = Een aanname en wat daaruit volgt, van links naar rechts gelezen. r1c8=7 zegt dat r1c8 een 7 is, en r1c3<>7 dat r1c3 geen 7 is. Een pijl betekent "dus". Als voor een conclusie meerdere eerdere nodig zijn, zijn die verbonden met &. Tussen haakjes staat de reden.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (laatste plaats in blok 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (laatste plaats in rij 5)
term-8 = moeilijkheid
    .meaning = Hoe moeilijk een stap is op de schaal van Sudoku Explainer, van 1.0 tot ongeveer 12.
