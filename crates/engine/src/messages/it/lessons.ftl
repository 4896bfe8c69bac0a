### Italian. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Le tecniche, ognuna con la sua difficoltà minima
heading-ruled = Per irregolari, killer e altre regole, dove il numero serve solo a ordinare i passaggi
heading-notation = Notazione
heading-example = Esempio
label-look-for = Cosa cercare:
label-why = Perché:
label-gives = Quindi:
rated = difficoltà { $rating }
rated-from = difficoltà a partire da { $rating }
to-practise = Per esercitarti: { $command }
for-lesson = Per una lezione con un esempio: { $command }
for-notation = Per la notazione: { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = Una riga, una colonna o un riquadro con una sola casella vuota.
    .why = Un’unità contiene ogni cifra una volta, e in questa ne manca una sola.
    .gives = Inserisci la cifra mancante nella casella vuota.

lesson-hidden-single =
    .look-for = Scegli una cifra e un’unità in cui manca. Scarta ogni casella vuota dell’unità che vede quella cifra già inserita altrove. Guarda se resta una sola casella.
    .why = L’unità deve contenere la cifra da qualche parte, e tutte le altre caselle sono escluse.
    .gives = Inserisci la cifra in quella casella, anche se ci potrebbero stare altre cifre.

lesson-direct-pointing =
    .look-for = Un riquadro in cui le posizioni di una cifra sono tutte sulla stessa linea. Scarta il resto di quella linea. Cerca un altro riquadro in cui ora resta una sola posizione per la cifra.
    .why = Il primo riquadro deve contenere la cifra, quindi la linea la riceve lì. La linea non può contenerla due volte.
    .gives = Inserisci la cifra nell’ultima posizione dell’altro riquadro. Non servono annotazioni.

lesson-direct-claiming =
    .look-for = Una linea in cui le posizioni di una cifra sono tutte nello stesso riquadro. Scarta il resto di quel riquadro. Cerca una linea parallela in cui ora resta una sola posizione per la cifra.
    .why = La prima linea deve contenere la cifra, quindi il riquadro la riceve lì. Il riquadro non può contenerla due volte.
    .gives = Inserisci la cifra nell’ultima posizione dell’altra linea. In una griglia classica questa cifra si trova sempre anche con un passaggio più facile.

lesson-direct-hidden-pair =
    .look-for = Due cifre che possono stare solo in due caselle di un’unità. Considera occupate quelle caselle. Cerca un’altra cifra a cui ora resta una sola posizione nell’unità.
    .why = Le due cifre insieme hanno bisogno di entrambe le caselle, quindi lì non può andare nessun’altra cifra.
    .gives = Inserisci l’altra cifra nella sua ultima posizione. Non servono annotazioni.

lesson-naked-single =
    .look-for = Una casella in cui tutte le cifre tranne una sono escluse dalla sua riga, dalla sua colonna, dal suo riquadro o dai passaggi precedenti.
    .why = La casella deve contenere una cifra, e ne resta una sola.
    .gives = Inserisci quella cifra nella casella.

lesson-direct-hidden-triple =
    .look-for = Tre cifre che possono stare solo in tre caselle di un’unità. Considera occupate quelle caselle. Cerca un’altra cifra a cui ora resta una sola posizione nell’unità.
    .why = Le tre cifre insieme hanno bisogno di tutte e tre le caselle, quindi lì non può andare nessun’altra cifra.
    .gives = Inserisci l’altra cifra nella sua ultima posizione.

lesson-pointing =
    .look-for = Un riquadro in cui le posizioni di una cifra sono tutte sulla stessa riga o sulla stessa colonna.
    .why = Il riquadro deve contenere la cifra, quindi quella linea la riceve dentro il riquadro. La linea non può contenerla due volte.
    .gives = Elimina la cifra dalle caselle della linea fuori dal riquadro.

lesson-claiming =
    .look-for = Una riga o una colonna in cui le posizioni di una cifra sono tutte nello stesso riquadro.
    .why = La linea deve contenere la cifra, quindi quel riquadro la riceve sulla linea. Il riquadro non può contenerla due volte.
    .gives = Elimina la cifra dalle caselle del riquadro che non sono sulla linea.

lesson-naked-pair =
    .look-for = Due caselle di un’unità che hanno solo due candidati ciascuna, gli stessi per entrambe, per esempio 3 e 7.
    .why = Se una casella è 3 l’altra è 7, e viceversa. In ogni caso le due caselle usano entrambe le cifre.
    .gives = Elimina le due cifre dalle altre caselle dell’unità.

lesson-x-wing =
    .look-for = Due righe in cui una cifra può stare solo in due colonne. Le sue quattro posizioni sono gli angoli di un rettangolo. Righe e colonne possono scambiarsi i ruoli.
    .why = Ogni riga deve contenere la cifra, e le due non possono averla nella stessa colonna. Quindi la cifra occupa due angoli opposti, ed entrambe le colonne la ricevono lì.
    .gives = Elimina la cifra dalle altre caselle delle due colonne.

lesson-hidden-pair =
    .look-for = Due cifre che possono stare solo in due caselle di un’unità. Gli altri candidati di quelle caselle nascondono la figura.
    .why = L’unità deve contenere entrambe le cifre, e a ognuna serve una casella tutta sua. Così le due caselle sono occupate.
    .gives = Elimina tutti gli altri candidati dalle due caselle.

lesson-naked-triple =
    .look-for = Tre caselle di un’unità i cui candidati, presi insieme, sono solo tre cifre. Non occorre che ogni casella le abbia tutte: vanno bene anche 12, 23 e 13.
    .why = Alle tre caselle servono tre cifre diverse, quindi le usano tutte.
    .gives = Elimina le tre cifre dalle altre caselle dell’unità.

lesson-swordfish =
    .look-for = Tre righe in cui le posizioni di una cifra stanno tutte in tre colonne. Non occorre che ogni riga le usi tutte e tre. Righe e colonne possono scambiarsi i ruoli.
    .why = Ogni riga deve contenere la cifra, e due righe non possono averla nella stessa colonna. Quindi ognuna delle tre colonne riceve la cifra in una di queste righe.
    .gives = Elimina la cifra dalle altre caselle delle tre colonne.

lesson-hidden-triple =
    .look-for = Tre cifre che possono stare solo in tre caselle di un’unità. Gli altri candidati di quelle caselle nascondono la figura. Non occorre che ogni cifra possa stare in tutte e tre.
    .why = L’unità deve contenere tutte e tre le cifre, e a ognuna serve una casella tutta sua. Così le tre caselle sono occupate.
    .gives = Elimina tutti gli altri candidati dalle tre caselle.

lesson-skyscraper =
    .look-for = Due linee parallele, in ognuna delle quali una cifra ha solo due posizioni. Ogni linea è un legame forte, e le posizioni sono i suoi estremi. Un estremo di ciascuna sta su una stessa linea trasversale, quindi quei due si vedono.
    .why = I due estremi che si vedono non possono contenere entrambi la cifra. Se uno non la contiene, deve contenerla l’estremo lontano del suo legame. Quindi almeno uno degli estremi lontani contiene la cifra.
    .gives = Elimina la cifra da ogni casella che vede entrambi gli estremi lontani.

lesson-kite =
    .look-for = Una riga e una colonna, in ognuna delle quali una cifra ha solo due posizioni. Ogni linea è un legame forte, e le posizioni sono i suoi estremi. Un estremo di ciascuna sta in uno stesso riquadro, quindi quei due si vedono.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Un riquadro e un’altra unità, in ognuno dei quali una cifra ha solo due posizioni. Ogni unità è un legame forte, e le posizioni sono i suoi estremi. Un estremo di un legame vede un estremo dell’altro.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Due unità in cui le posizioni di una cifra si dividono in due parti, dette estremi. Un estremo può essere un gruppo di caselle che stanno nello stesso riquadro e sulla stessa linea. Un estremo di un’unità vede per intero un estremo dell’altra.
    .why = Ogni unità contiene la cifra in uno dei suoi estremi. I due estremi che si vedono non possono contenerla entrambi. Quindi la contiene almeno uno dei due estremi lontani.
    .gives = Elimina la cifra da ogni casella che vede tutte le caselle di entrambi gli estremi lontani.

lesson-xy-wing =
    .look-for = Una casella con due candidati, per esempio 1 e 2, detta perno. Il perno vede due caselle dette pinze. Una pinza ha solo 1 e 3, l’altra solo 2 e 3.
    .why = Se il perno è 1, la prima pinza è 3. Se il perno è 2, la seconda pinza è 3. In entrambi i casi una pinza è 3.
    .gives = Elimina la cifra comune alle pinze, qui il 3, da ogni casella che le vede entrambe.

lesson-xyz-wing =
    .look-for = Una casella con tre candidati, per esempio 1, 2 e 3, detta perno. Il perno vede due caselle dette pinze. Una pinza ha solo 1 e 3, l’altra solo 2 e 3.
    .why = Se il perno è 1, la prima pinza è 3. Se è 2, la seconda pinza è 3. Altrimenti il perno stesso è 3.
    .gives = Elimina la cifra comune alle tre caselle, qui il 3, da ogni casella che le vede tutte e tre.

lesson-unique-rectangle =
    .look-for = Quattro caselle vuote agli angoli di un rettangolo, in due soli riquadri, che hanno tutte tra i candidati le stesse due cifre, per esempio 1 e 2. Solo pochi angoli hanno candidati in più.
    .why = Se gli angoli contenessero solo 1 e 2, le due cifre si potrebbero scambiare e lo schema avrebbe due soluzioni. Uno schema corretto ne ha una sola. Quindi qualche angolo contiene una delle cifre in più.
    .gives = Se un solo angolo ha candidati in più, elimina da lì 1 e 2. Se ne ha più di un angolo, elimina ogni candidato che li lascerebbe tutti senza cifre in più.

lesson-unique-loop =
    .look-for = Un ciclo di sei o più caselle vuote che hanno tutte tra i candidati le stesse due cifre, per esempio 1 e 2. Ogni unità toccata dal ciclo contiene esattamente due delle sue caselle. Solo poche caselle hanno candidati in più.
    .why = Se il ciclo contenesse solo 1 e 2, le due cifre si potrebbero scambiare e lo schema avrebbe due soluzioni. Uno schema corretto ne ha una sola. Quindi qualche casella del ciclo contiene una delle cifre in più.
    .gives = Se una sola casella ha candidati in più, elimina da lì 1 e 2. Se ne ha più di una casella, elimina ogni candidato che le lascerebbe tutte senza cifre in più.

lesson-naked-quad =
    .look-for = Quattro caselle di un’unità i cui candidati, presi insieme, sono solo quattro cifre. Non occorre che ogni casella le abbia tutte: vanno bene anche 12, 23, 34 e 124.
    .why = Alle quattro caselle servono quattro cifre diverse, quindi le usano tutte.
    .gives = Elimina le quattro cifre dalle altre caselle dell’unità.

lesson-jellyfish =
    .look-for = Quattro righe in cui le posizioni di una cifra stanno tutte in quattro colonne. Non occorre che ogni riga le usi tutte e quattro. Righe e colonne possono scambiarsi i ruoli.
    .why = Ogni riga deve contenere la cifra, e due righe non possono averla nella stessa colonna. Quindi ognuna delle quattro colonne riceve la cifra in una di queste righe.
    .gives = Elimina la cifra dalle altre caselle delle quattro colonne.

lesson-hidden-quad =
    .look-for = Quattro cifre che possono stare solo in quattro caselle di un’unità. Gli altri candidati di quelle caselle nascondono la figura. Non occorre che ogni cifra possa stare in tutte e quattro.
    .why = L’unità deve contenere tutte e quattro le cifre, e a ognuna serve una casella tutta sua. Così le quattro caselle sono occupate.
    .gives = Elimina tutti gli altri candidati dalle quattro caselle.

lesson-three-strong-links =
    .look-for = Tre unità in cui una cifra ha solo due posizioni, o due gruppi di posizioni. Ogni unità è un legame forte, e le posizioni sono i suoi estremi. Mettili in fila in modo che ogni legame finisca in una posizione che vede l’inizio del successivo.
    .why = Supponi che il primo legame non abbia la cifra al suo inizio. Allora ce l’ha alla fine, quindi il legame successivo non ce l’ha all’inizio, e così via. Perciò la cifra è all’inizio del primo legame o alla fine dell’ultimo.
    .gives = Elimina la cifra da ogni casella che vede entrambi questi estremi. Se i due si vedono, i legami formano un anello, e la cifra va eliminata anche dalle caselle che vedono i due lati di una qualsiasi giunzione.

lesson-wxyz-wing =
    .look-for = Tre caselle di una stessa unità che hanno in tutto quattro candidati. Fuori dall’unità, trova una casella con due soli di quei candidati, per esempio 1 e 2. Deve vedere, delle tre caselle, tutte quelle che possono essere 1.
    .why = Se la casella esterna non è 2, è 1. Allora le tre caselle perdono l’1 e restano con tre sole cifre, quindi le usano tutte, anche il 2. In entrambi i casi una delle quattro caselle è 2.
    .gives = Elimina quella cifra, qui il 2, da ogni casella che vede tutte le sue posizioni tra le quattro. Se la casella esterna vede anche tutti i 2, lo stesso vale per ognuna delle quattro cifre.

lesson-bug =
    .look-for = Una griglia in cui ogni casella vuota ha due candidati, tranne una o poche che ne hanno di più. In queste trova il candidato in più: è la cifra che ha tre posizioni nella riga, nella colonna e nel riquadro. BUG sta per bivalue universal grave, cioè tomba universale a due valori.
    .why = Senza i candidati in più, ogni casella avrebbe due candidati e ogni cifra due posizioni in un’unità. Da qualsiasi soluzione di una griglia così se ne ottiene una seconda, prendendo l’altro candidato in ogni casella. Uno schema corretto ne ha una sola, quindi uno dei candidati in più è vero.
    .gives = Se una sola casella ha un candidato in più, elimina gli altri suoi candidati. Se ne ha più di una casella, elimina ogni candidato che escluderebbe tutti quelli in più.

lesson-four-strong-links =
    .look-for = Quattro unità in cui una cifra ha solo due posizioni, o due gruppi di posizioni. Ogni unità è un legame forte, e le posizioni sono i suoi estremi. Mettili in fila in modo che ogni legame finisca in una posizione che vede l’inizio del successivo.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Quattro caselle di una stessa unità che hanno in tutto cinque candidati. Fuori dall’unità, trova una casella con due soli di quei candidati, per esempio 1 e 2. Deve vedere, delle quattro caselle, tutte quelle che possono essere 1.
    .why = Se la casella esterna non è 2, è 1. Allora le quattro caselle perdono l’1 e restano con quattro sole cifre, quindi le usano tutte, anche il 2. In entrambi i casi una delle cinque caselle è 2.
    .gives = Elimina quella cifra, qui il 2, da ogni casella che vede tutte le sue posizioni tra le cinque. Se la casella esterna vede anche tutti i 2, lo stesso vale per ognuna delle cinque cifre.

lesson-aligned-pair-exclusion =
    .look-for = Due caselle che vedono entrambe alcune caselle con due candidati. Elenca tutti i modi di riempire le due caselle.
    .why = Un modo è impossibile se ripete una cifra in un’unità. È impossibile anche se usa entrambi i candidati di una casella che le vede tutte e due, perché a quella casella non resterebbe nulla.
    .gives = Elimina ogni candidato delle due caselle che compare solo in modi impossibili.

lesson-uvwxyz-wing =
    .look-for = Cinque caselle di una stessa unità che hanno in tutto sei candidati. Fuori dall’unità, trova una casella con due soli di quei candidati, per esempio 1 e 2. Deve vedere, delle cinque caselle, tutte quelle che possono essere 1.
    .why = Se la casella esterna non è 2, è 1. Allora le cinque caselle perdono l’1 e restano con cinque sole cifre, quindi le usano tutte, anche il 2. In entrambi i casi una delle sei caselle è 2.
    .gives = Elimina quella cifra, qui il 2, da ogni casella che vede tutte le sue posizioni tra le sei. Se la casella esterna vede anche tutti i 2, lo stesso vale per ognuna delle sei cifre.

lesson-x-cycle =
    .look-for = Supponi che una casella contenga una cifra. Allora una casella che la vede non contiene quella cifra. Se così in un’unità resta una sola posizione, la cifra va lì. Continua con questa sola cifra, finché torni alla prima casella e trovi che contiene la cifra.
    .why = Lungo il ciclo, vero e falso si alternano. Se invece il primo candidato è falso, il ciclo si percorre all’indietro e ogni affermazione si rovescia. Quindi, di due candidati consecutivi nel ciclo, esattamente uno è vero.
    .gives = Elimina la cifra da ogni casella fuori dal ciclo che ne vede due caselle consecutive.

lesson-y-cycle =
    .look-for = Un anello di caselle con due candidati ciascuna, in cui ogni casella vede la successiva. Ipotizza una cifra in una di esse. La successiva perde quella cifra e prende l’altra, e così via, finché la prima casella è costretta ad avere la cifra ipotizzata.
    .why = Se la prima casella prende l’altra sua cifra, l’anello è forzato nel verso opposto. In entrambi i casi, la cifra che due caselle consecutive si passano è in una delle due.
    .gives = Elimina quella cifra da ogni altra casella che le vede entrambe.

lesson-x-chain =
    .look-for = Supponi che una casella contenga una cifra. Allora una casella che la vede non contiene quella cifra. Se così in un’unità resta una sola posizione, la cifra va lì. Continua con questa sola cifra, finché arriva in una casella che vede la prima.
    .why = Due caselle che si vedono non possono contenere entrambe la cifra. Quindi l’ipotesi è falsa.
    .gives = Elimina la cifra dalla prima casella.

lesson-mixed-cycle =
    .look-for = Supponi vero un candidato, e trovane un altro che ne viene escluso. Se così a una casella resta un solo candidato, o a una cifra una sola posizione in un’unità, quel candidato è vero. Continua finché torni al primo candidato e lo trovi vero.
    .why = { lesson-x-cycle.why }
    .gives = Elimina una cifra da ogni casella fuori dal ciclo che ne vede due candidati consecutivi con quella cifra.

lesson-forcing-chain =
    .look-for = Supponi vero un candidato, e trovane un altro che ne viene escluso. Se così a una casella resta un solo candidato, o a una cifra una sola posizione in un’unità, quel candidato è vero. Continua senza diramazioni, finché qualcosa esclude il primo candidato. In uno schema con regole aggiuntive, anche un pallino, una linea o una gabbia può fornire un legame.
    .why = Ogni legame segue dal precedente. Un candidato che si escluderebbe da sé non può essere vero.
    .gives = Elimina il candidato che hai supposto vero.

lesson-tuvwxyz-wing =
    .look-for = Sei caselle di una stessa unità che hanno in tutto sette candidati. Fuori dall’unità, trova una casella con due soli di quei candidati, per esempio 1 e 2. Deve vedere, delle sei caselle, tutte quelle che possono essere 1.
    .why = Se la casella esterna non è 2, è 1. Allora le sei caselle perdono l’1 e restano con sei sole cifre, quindi le usano tutte, anche il 2. In entrambi i casi una delle sette caselle è 2.
    .gives = Elimina quella cifra, qui il 2, da ogni casella che vede tutte le sue posizioni tra le sette. Se la casella esterna vede anche tutti i 2, lo stesso vale per ognuna delle sette cifre.

lesson-aligned-triple-exclusion =
    .look-for = Tre caselle che vedono tutte e tre alcune caselle con due o tre candidati. Elenca tutti i modi di riempire le tre caselle.
    .why = Un modo è impossibile se ripete una cifra in un’unità. È impossibile anche se usa tutti i candidati di una casella che le vede tutte e tre, perché a quella casella non resterebbe nulla.
    .gives = Elimina ogni candidato delle tre caselle che compare solo in modi impossibili.

lesson-nishio =
    .look-for = Supponi che una casella contenga una cifra, e considera solo quella cifra. Scarta le posizioni che la casella vede. Ogni volta che in un’unità resta una sola posizione, mettici la cifra e scarta di nuovo. Cerca un conflitto, per esempio un’unità in cui non resta nessuna posizione.
    .why = Ogni unità deve contenere la cifra esattamente una volta. Un’ipotesi che lo rende impossibile è falsa.
    .gives = Elimina la cifra dalla prima casella. Se invece avevi supposto che la casella non contenesse la cifra, inseriscila lì.

lesson-cell-chains =
    .look-for = Una casella con pochi candidati. Supponili veri uno alla volta, e da ognuno segui una catena di risultati obbligati. Cerca un risultato a cui arrivano tutte le catene. In uno schema con regole aggiuntive, anche un pallino, una linea o una gabbia può fornire un legame.
    .why = La casella deve contenere uno dei suoi candidati. Qualunque sia, ne segue quel risultato.
    .gives = Inserisci o elimina ciò su cui le catene concordano. La prima casella può restare irrisolta.

lesson-unit-chains =
    .look-for = Una cifra con poche posizioni in un’unità. Ipotizza una posizione alla volta, e da ognuna segui una catena di risultati obbligati. Cerca un risultato a cui arrivano tutte le catene. In uno schema con regole aggiuntive, anche un pallino, una linea o una gabbia può fornire un legame.
    .why = L’unità deve contenere la cifra in una di quelle posizioni. Qualunque sia, ne segue quel risultato.
    .gives = Inserisci o elimina ciò su cui le catene concordano. La posizione della prima cifra può restare incerta.

lesson-dynamic-chains =
    .look-for = Supponi che un candidato sia vero, oppure che sia falso. Segui i singoli che ne derivano, e tieni a mente ogni candidato che cade lungo il percorso. Un risultato può dipendere da più risultati precedenti insieme, quindi la catena si ramifica come una rete.
    .why = Tutto ciò che trovi lungo il percorso segue dall’ipotesi. Quindi un’ipotesi che finisce in un conflitto è falsa. E se un insieme di ipotesi copre tutti i casi, un risultato a cui arrivano tutte è vero.
    .gives = Prendi il contrario di un’ipotesi che porta a un conflitto, oppure il risultato comune a tutti i casi.

lesson-dynamic-chains-plus =
    .look-for = Supponi che un candidato sia vero, oppure che sia falso. Segui i singoli che ne derivano, e tieni a mente ogni candidato che cade lungo il percorso. Quando i singoli finiscono, continua con pointing, claiming, coppie e X-Wing.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Supponi che un candidato sia vero, oppure che sia falso, e segui ciò che ne deriva. Quando ti blocchi, fai una seconda ipotesi dentro la prima, ed elimina un candidato con una catena a sé. Poi continua. Serve solo negli schemi più difficili in assoluto.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Una somma con una sola casella vuota. In un killer, una gabbia è un gruppo di caselle contornato, le cui cifre sono tutte diverse e hanno per somma il totale indicato.
    .why = Una sola cifra fa tornare la somma. Se una gabbia da 12 contiene già 3 e 4, la sua ultima casella è 5.
    .gives = Inserisci quella cifra nella casella vuota.

lesson-related-pair =
    .look-for = Due caselle vicine legate da una regola. Un pallino bianco significa che differiscono di 1, un pallino nero che una è il doppio dell’altra. Con una X la somma è 10, con una V è 5, e un segno punta verso la minore. Se tutti questi simboli sono indicati, anche l’assenza di uno è una regola.
    .why = Un candidato ha bisogno, nell’altra casella, di un compagno con cui rispettare la regola. Accanto a un pallino nero, 5, 7 e 9 non ne hanno mai uno.
    .gives = Elimina ogni candidato che non ha un compagno.

lesson-related-line =
    .look-for = Una linea con una regola. Su un termometro le cifre crescono a partire dal bulbo. Una linea renban contiene una serie di cifre consecutive, in qualsiasi ordine. Su una linea whisper le cifre vicine differiscono di almeno 5. Un palindromo si legge allo stesso modo dai due estremi.
    .why = Ogni casella deve lasciare spazio al resto della linea. La terza casella di un termometro ha prima di sé due cifre più basse, quindi è almeno 3. Inoltre le caselle della linea che si vedono devono contenere cifre diverse.
    .gives = Elimina ogni candidato con cui la linea non si può completare.

lesson-cage-combination =
    .look-for = Una gabbia, cioè un gruppo di caselle contornato, le cui cifre sono tutte diverse e hanno per somma il totale indicato. Elenca le combinazioni di cifre che danno il totale e sono compatibili con i candidati. I totali molto bassi e molto alti sono quelli che ne hanno meno.
    .why = La gabbia deve contenere una di quelle combinazioni. Due caselle di somma 17 possono essere solo 8 e 9.
    .gives = Elimina dalle caselle della gabbia ogni candidato che nessuna combinazione può usare in quella casella.

lesson-sum-limit =
    .look-for = Una freccia, le cui cifre hanno per somma la cifra nel suo cerchio, o un’altra somma in cui le cifre possono ripetersi. Calcola il minimo e il massimo che ogni parte può valere.
    .why = I due lati devono risultare uguali. Una freccia di tre caselle sulla stessa riga vale almeno 1+2+3, quindi il suo cerchio è almeno 6.
    .gives = Elimina ogni candidato con cui la somma non si può ottenere.

lesson-clue-limit =
    .look-for = Un indizio che riguarda più caselle insieme, come un sandwich, cioè la somma delle cifre poste tra l’1 e il 9 di una riga. Elenca i modi in cui si possono ancora riempire le sue caselle.
    .why = Uno di quei modi è quello giusto. Un sandwich da 35 richiede tutte le cifre da 2 a 8, quindi l’1 e il 9 sono agli estremi.
    .gives = Elimina ogni candidato che non compare in nessuno di quei modi.

lesson-common-peer =
    .look-for = Una cifra con poche posizioni in un’unità, e una casella fuori dall’unità che le vede tutte. Può vederne alcune grazie a una regola aggiuntiva, come una gabbia o una mossa di cavallo.
    .why = L’unità deve contenere la cifra in una di quelle posizioni. Qualunque sia, la casella esterna la vede.
    .gives = Elimina la cifra dalla casella esterna.

lesson-required-digit =
    .look-for = Una gabbia, un’altra somma o una linea in cui tutte le combinazioni possibili hanno una cifra in comune. Tre caselle di una gabbia con somma 8 sono 1+2+5 o 1+3+4, quindi contengono un 1. Una linea renban di cinque caselle contiene sempre un 5.
    .why = Quella cifra deve stare in una delle sue posizioni nella somma o nella linea, qualunque sia la combinazione giusta.
    .gives = Elimina la cifra da ogni casella che vede tutte quelle posizioni.

lesson-innies =
    .look-for = Un’unità, o un insieme di unità, quasi del tutto occupata da gabbie che stanno interamente al suo interno. Le caselle che avanzano si chiamano innie.
    .why = Un’unità contiene le cifre da 1 a 9, la cui somma è 45. È la regola del 45. Se le gabbie dentro un riquadro hanno somma 38, i suoi innie hanno somma 7.
    .gives = Se l’innie è uno solo, inserisci la sua cifra. Se sono più di uno, elimina ogni candidato con cui non si ottiene la loro somma.

lesson-outies =
    .look-for = Gabbie che coprono un’unità, o un insieme di unità, e sporgono di poche caselle. Queste caselle si chiamano outie.
    .why = Un’unità contiene le cifre da 1 a 9, la cui somma è 45. È la regola del 45. Se le gabbie che coprono un riquadro hanno somma 52, i suoi outie hanno somma 7.
    .gives = Se l’outie è uno solo, inserisci la sua cifra. Se sono più di uno, elimina ogni candidato con cui non si ottiene la loro somma.

lesson-innies-and-outies =
    .look-for = Gabbie che coincidono quasi con un’unità, o con un insieme di unità. Le caselle dell’unità che lasciano scoperte sono gli innie. Le loro caselle fuori dall’unità sono gli outie.
    .why = Un’unità contiene le cifre da 1 a 9, la cui somma è 45. La somma delle gabbie è quel numero, meno gli innie, più gli outie. Se è 48, gli outie superano gli innie di 3.
    .gives = Elimina ogni candidato con cui non si ottiene la differenza. Se una sola di queste caselle è vuota, inserisci la sua cifra.

lesson-leftovers =
    .look-for = In un sudoku irregolare, alcune righe e altrettanti settori che le coprono quasi del tutto. Poche caselle delle righe restano fuori da quei settori, e altrettante caselle dei settori sporgono dalle righe. Funziona anche con le colonne.
    .why = Le righe contengono ogni cifra tante volte quante la contengono i settori. Togli le caselle in comune, e i due gruppi che restano devono contenere le stesse cifre.
    .gives = Elimina da ogni gruppo le cifre che l’altro non può contenere. Una cifra presente in un gruppo deve comparire anche nell’altro.

lesson-polarity =
    .look-for = Un’unità con diverse caselle su linee whisper. Chiama basse le cifre da 1 a 4, e alte quelle da 6 a 9. Conta quante cifre basse servono alle caselle dell’unità, comunque si alternino su ogni linea. Poi conta quelle alte.
    .why = Su una linea whisper due cifre vicine differiscono di almeno 5, quindi una è bassa e l’altra alta. Un’unità ha solo quattro cifre basse e quattro alte.
    .gives = Se un’alternanza su una linea ne richiede troppe, scegli l’altra. Se servono tutte e quattro, eliminale dalle altre caselle dell’unità.

lesson-least-and-greatest =
    .look-for = Una somma lunga, o due somme con caselle nella stessa unità. Somma le cifre diverse più basse che un lato può contenere, e le più alte che può contenere l’altro.
    .why = I due lati devono risultare uguali. Se due frecce hanno cinque caselle nello stesso riquadro, queste valgono almeno 1+2+3+4+5 = 15, quindi ogni cerchio è almeno 6.
    .gives = Elimina ogni candidato che renderebbe troppo grande il lato piccolo, o troppo piccolo il lato grande.

lesson-large-subset =
    .look-for = Cinque o più caselle di un’unità o di una gabbia che hanno in tutto solo tanti candidati quante sono le caselle. Oppure cerca cinque o più cifre che in un’unità hanno solo altrettante posizioni. È utile nelle griglie molto grandi e nelle gabbie grandi.
    .why = Le caselle contengono tutte cifre diverse, quindi caselle e cifre si abbinano senza che ne avanzi nessuna.
    .gives = Elimina quelle cifre dalle caselle che vedono tutte le loro posizioni. Se il punto di partenza erano le cifre, elimina invece gli altri candidati delle caselle.

lesson-contradiction =
    .look-for = In uno schema con regole aggiuntive, supponi vero un candidato, meglio se in una casella che ne ha pochi. Continua con i singoli, i sottoinsiemi e le regole proprie dello schema. Cerca un conflitto: una casella senza candidati, una cifra senza posizioni o una somma che non si può ottenere.
    .why = Tutto ciò che trovi lungo il percorso segue dall’ipotesi. La soluzione non ha conflitti, quindi l’ipotesi è falsa.
    .gives = Elimina il candidato che hai supposto vero, e annulla tutto ciò che ne era seguito.

lesson-nested-contradiction =
    .look-for = In uno schema con regole aggiuntive, supponi vero un candidato e segui ciò che ne deriva. Quando ti blocchi, fai una seconda ipotesi dentro la prima. Se questa porta a un conflitto, elimina il suo candidato e continua, finché anche la prima ipotesi porta a un conflitto.
    .why = Ogni eliminazione interna vale finché vale la prima ipotesi. Quindi il conflitto finale segue dalla sola prima ipotesi, che perciò è falsa.
    .gives = Elimina il candidato che hai supposto vero per primo, e annulla tutto ciò che ne era seguito.

## Glossary

term-1 = r7c8
    .meaning = La casella nella riga 7 e nella colonna 8. Le righe si contano dall’alto, le colonne da sinistra.
term-2 = riquadro 9
    .meaning = Il riquadro in basso a destra. I riquadri sono numerati in ordine di lettura.
term-3 = unità
    .meaning = Una riga, una colonna o un riquadro. Ogni unità contiene tutte le cifre una sola volta. Una linea è una riga o una colonna.
term-4 = candidato
    .meaning = Una cifra che una casella può ancora contenere. Le annotazioni mostrano i candidati. Le posizioni di una cifra sono le caselle che l’hanno come candidato.
term-5 = vede
    .meaning = Due caselle si vedono se sono nella stessa unità, o se un’altra regola impone che siano diverse. Non possono contenere la stessa cifra.
term-6 = legame forte
    .meaning = Un’unità in cui una cifra ha solo due posizioni. Se una delle due non contiene la cifra, la contiene l’altra.
term-7 = catena
    .meaning = Un’ipotesi e ciò che ne segue, da leggere da sinistra a destra. r1c8=7 dice che r1c8 è 7, e r1c3<>7 che r1c3 non è 7. Una freccia significa «quindi». Se un risultato dipende da più risultati precedenti, questi sono uniti da &. Tra parentesi c’è il motivo.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (ultima posizione nel riquadro 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (ultima posizione nella riga 5)
term-8 = difficoltà
    .meaning = Quanto è difficile un passaggio sulla scala di Sudoku Explainer, da 1.0 a circa 12.
