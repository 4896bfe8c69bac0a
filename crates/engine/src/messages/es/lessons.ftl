### Spanish. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Técnicas, cada una con su dificultad mínima
heading-ruled = Para sudokus irregulares, killer y con otras reglas, donde el número solo ordena los pasos
heading-notation = Notación
heading-example = Ejemplo
label-look-for = Qué buscar:
label-why = Por qué:
label-gives = Qué hacer:
rated = dificultad { $rating }
rated-from = dificultad desde { $rating }
to-practise = Para practicar: { $command }
for-lesson = Para ver una lección con un ejemplo: { $command }
for-notation = Para ver la notación: { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = Una fila, una columna o un bloque con una sola casilla vacía.
    .why = Una unidad contiene cada cifra una vez, y en esta solo falta una.
    .gives = Escribe la cifra que falta en la casilla vacía.

lesson-hidden-single =
    .look-for = Elige una cifra y una unidad en la que falte. Tacha cada casilla vacía de la unidad que vea esa cifra ya escrita. Comprueba si queda una sola casilla.
    .why = La cifra tiene que ir en algún sitio de la unidad, y todas las demás casillas están descartadas.
    .gives = Escribe la cifra en esa casilla, aunque en ella también quepan otras.

lesson-direct-pointing =
    .look-for = Un bloque en el que todas las posiciones de una cifra estén en una misma línea. Tacha el resto de esa línea. Busca otro bloque en el que ahora le quede una sola posición a la cifra.
    .why = El primer bloque tiene que contener la cifra, así que la línea la recibe ahí. La línea no puede contenerla dos veces.
    .gives = Escribe la cifra en la última posición del otro bloque. No hacen falta anotaciones.

lesson-direct-claiming =
    .look-for = Una línea en la que todas las posiciones de una cifra estén en un mismo bloque. Tacha el resto de ese bloque. Busca una línea paralela en la que ahora le quede una sola posición a la cifra.
    .why = La primera línea tiene que contener la cifra, así que el bloque la recibe ahí. El bloque no puede contenerla dos veces.
    .gives = Escribe la cifra en la última posición de la otra línea. En una cuadrícula clásica, siempre hay un paso más fácil que también encuentra esta cifra.

lesson-direct-hidden-pair =
    .look-for = Dos cifras que solo quepan en dos casillas de una unidad. Da esas casillas por ocupadas. Busca otra cifra a la que ahora le quede una sola posición en la unidad.
    .why = Entre las dos cifras necesitan ambas casillas, así que ahí no puede ir ninguna otra.
    .gives = Escribe la otra cifra en su última posición. No hacen falta anotaciones.

lesson-naked-single =
    .look-for = Una casilla en la que todas las cifras menos una estén descartadas por su fila, su columna, su bloque o pasos anteriores.
    .why = La casilla tiene que contener alguna cifra, y solo queda una.
    .gives = Escribe esa cifra en la casilla.

lesson-direct-hidden-triple =
    .look-for = Tres cifras que solo quepan en tres casillas de una unidad. Da esas casillas por ocupadas. Busca otra cifra a la que ahora le quede una sola posición en la unidad.
    .why = Entre las tres cifras necesitan las tres casillas, así que ahí no puede ir ninguna otra.
    .gives = Escribe la otra cifra en su última posición.

lesson-pointing =
    .look-for = Un bloque en el que todas las posiciones de una cifra estén en una misma fila o en una misma columna.
    .why = El bloque tiene que contener la cifra, así que esa línea la recibe dentro del bloque. La línea no puede contenerla dos veces.
    .gives = Elimina la cifra de las casillas de la línea que quedan fuera del bloque.

lesson-claiming =
    .look-for = Una fila o una columna en la que todas las posiciones de una cifra estén en un mismo bloque.
    .why = La línea tiene que contener la cifra, así que ese bloque la recibe en la línea. El bloque no puede contenerla dos veces.
    .gives = Elimina la cifra de las casillas del bloque que no están en la línea.

lesson-naked-pair =
    .look-for = Dos casillas de una unidad que tengan solo dos candidatos, los mismos en ambas, como el 3 y el 7.
    .why = Si una casilla es 3, la otra es 7, y al revés. En ambos casos, las dos casillas agotan las dos cifras.
    .gives = Elimina las dos cifras de las demás casillas de la unidad.

lesson-x-wing =
    .look-for = Dos filas en las que una cifra solo quepa en dos columnas. Sus cuatro posiciones son las esquinas de un rectángulo. Las filas y las columnas pueden intercambiar sus papeles.
    .why = Cada fila necesita la cifra, y las dos no pueden tenerla en la misma columna. Así que la cifra ocupa dos esquinas opuestas, y ambas columnas la reciben ahí.
    .gives = Elimina la cifra de las demás casillas de las dos columnas.

lesson-hidden-pair =
    .look-for = Dos cifras que solo quepan en dos casillas de una unidad. Los otros candidatos de esas casillas ocultan el patrón.
    .why = La unidad tiene que contener las dos cifras, y cada una necesita su propia casilla. Con eso se llenan las dos casillas.
    .gives = Elimina todos los demás candidatos de las dos casillas.

lesson-naked-triple =
    .look-for = Tres casillas de una unidad cuyos candidatos, en conjunto, sean solo tres cifras. No hace falta que cada casilla las tenga todas: basta con 12, 23 y 13.
    .why = Las tres casillas necesitan tres cifras distintas, así que las agotan todas.
    .gives = Elimina las tres cifras de las demás casillas de la unidad.

lesson-swordfish =
    .look-for = Tres filas en las que todas las posiciones de una cifra estén en tres columnas. No hace falta que cada fila use las tres. Las filas y las columnas pueden intercambiar sus papeles.
    .why = Cada fila necesita la cifra, y dos filas no pueden tenerla en la misma columna. Así que cada una de las tres columnas recibe la cifra en una de estas filas.
    .gives = Elimina la cifra de las demás casillas de las tres columnas.

lesson-hidden-triple =
    .look-for = Tres cifras que solo quepan en tres casillas de una unidad. Los otros candidatos de esas casillas ocultan el patrón. No hace falta que cada cifra quepa en las tres.
    .why = La unidad tiene que contener las tres cifras, y cada una necesita su propia casilla. Con eso se llenan las tres casillas.
    .gives = Elimina todos los demás candidatos de las tres casillas.

lesson-skyscraper =
    .look-for = Dos líneas paralelas en cada una de las cuales una cifra tenga solo dos posiciones. Cada línea es un enlace fuerte, y las posiciones son sus extremos. Un extremo de cada una está en una misma línea perpendicular, así que esos dos se ven.
    .why = Los dos extremos que se ven no pueden contener la cifra a la vez. Si uno no la tiene, la tiene el extremo libre de su enlace. Así que al menos uno de los extremos libres contiene la cifra.
    .gives = Elimina la cifra de todas las casillas que vean los dos extremos libres.

lesson-kite =
    .look-for = Una fila y una columna en cada una de las cuales una cifra tenga solo dos posiciones. Cada línea es un enlace fuerte, y las posiciones son sus extremos. Un extremo de cada una está en un mismo bloque, así que esos dos se ven.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Un bloque y otra unidad en cada uno de los cuales una cifra tenga solo dos posiciones. Cada unidad es un enlace fuerte, y las posiciones son sus extremos. Un extremo de un enlace ve un extremo del otro.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Dos unidades en las que las posiciones de una cifra se repartan en dos partes, llamadas extremos. Un extremo puede ser un grupo de casillas que compartan bloque y línea. Un extremo de una unidad ve por completo un extremo de la otra.
    .why = Cada unidad contiene la cifra en uno de sus extremos. Los dos extremos que se ven no pueden contenerla a la vez. Así que la contiene al menos uno de los dos extremos libres.
    .gives = Elimina la cifra de cada casilla que vea todas las casillas de los dos extremos libres.

lesson-xy-wing =
    .look-for = Una casilla con dos candidatos, por ejemplo 1 y 2, llamada pivote. Ve dos casillas llamadas pinzas. Una pinza tiene solo 1 y 3, y la otra solo 2 y 3.
    .why = Si el pivote es 1, la primera pinza es 3. Si el pivote es 2, la segunda pinza es 3. En ambos casos, una pinza es 3.
    .gives = Elimina la cifra que comparten las pinzas, aquí el 3, de todas las casillas que vean las dos pinzas.

lesson-xyz-wing =
    .look-for = Una casilla con tres candidatos, por ejemplo 1, 2 y 3, llamada pivote. Ve dos casillas llamadas pinzas. Una pinza tiene solo 1 y 3, y la otra solo 2 y 3.
    .why = Si el pivote es 1, la primera pinza es 3. Si es 2, la segunda pinza es 3. Si no, el propio pivote es 3.
    .gives = Elimina la cifra que comparten las tres, aquí el 3, de todas las casillas que vean las tres.

lesson-unique-rectangle =
    .look-for = Cuatro casillas vacías en las esquinas de un rectángulo, repartidas en solo dos bloques, que tengan dos candidatos en común, por ejemplo 1 y 2. Solo algunas esquinas tienen candidatos extra.
    .why = Si las esquinas contuvieran solo 1 y 2, las dos cifras podrían intercambiarse y el sudoku tendría dos soluciones. Un sudoku bien planteado tiene una. Así que alguna esquina contiene una cifra extra.
    .gives = Si solo una esquina tiene candidatos extra, elimina de ella el 1 y el 2. Si los tienen varias, elimina cualquier candidato que las dejaría a todas sin ningún extra.

lesson-unique-loop =
    .look-for = Un ciclo de seis o más casillas vacías que tengan dos candidatos en común, por ejemplo 1 y 2. Cada unidad por la que pasa el ciclo contiene exactamente dos de sus casillas. Solo algunas de las casillas tienen candidatos extra.
    .why = Si el ciclo contuviera solo 1 y 2, las dos cifras podrían intercambiarse y el sudoku tendría dos soluciones. Un sudoku bien planteado tiene una. Así que alguna casilla del ciclo contiene una cifra extra.
    .gives = Si solo una casilla tiene candidatos extra, elimina de ella el 1 y el 2. Si los tienen varias, elimina cualquier candidato que las dejaría a todas sin ningún extra.

lesson-naked-quad =
    .look-for = Cuatro casillas de una unidad cuyos candidatos, en conjunto, sean solo cuatro cifras. No hace falta que cada casilla las tenga todas: basta con 12, 23, 34 y 124.
    .why = Las cuatro casillas necesitan cuatro cifras distintas, así que las agotan todas.
    .gives = Elimina las cuatro cifras de las demás casillas de la unidad.

lesson-jellyfish =
    .look-for = Cuatro filas en las que todas las posiciones de una cifra estén en cuatro columnas. No hace falta que cada fila use las cuatro. Las filas y las columnas pueden intercambiar sus papeles.
    .why = Cada fila necesita la cifra, y dos filas no pueden tenerla en la misma columna. Así que cada una de las cuatro columnas recibe la cifra en una de estas filas.
    .gives = Elimina la cifra de las demás casillas de las cuatro columnas.

lesson-hidden-quad =
    .look-for = Cuatro cifras que solo quepan en cuatro casillas de una unidad. Los otros candidatos de esas casillas ocultan el patrón. No hace falta que cada cifra quepa en las cuatro.
    .why = La unidad tiene que contener las cuatro cifras, y cada una necesita su propia casilla. Con eso se llenan las cuatro casillas.
    .gives = Elimina todos los demás candidatos de las cuatro casillas.

lesson-three-strong-links =
    .look-for = Tres unidades en las que una cifra tenga solo dos posiciones, o dos grupos de posiciones. Cada unidad es un enlace fuerte, y las posiciones son sus extremos. Ordénalos de modo que cada enlace termine en una posición que vea el principio del siguiente.
    .why = Supón que el primer enlace no tiene la cifra al principio. Entonces la tiene al final, así que el enlace siguiente no la tiene al principio, y así sucesivamente. Por tanto, la cifra está al principio del primer enlace o al final del último.
    .gives = Elimina la cifra de todas las casillas que vean esos dos extremos. Si los dos se ven entre sí, los enlaces forman un anillo, y la cifra se elimina también de las casillas que vean los dos lados de cualquier conexión.

lesson-wxyz-wing =
    .look-for = Tres casillas de una unidad que tengan, en conjunto, cuatro cifras. Busca fuera de la unidad una casilla con solo dos de esas cifras, por ejemplo 1 y 2. De las tres casillas, tiene que ver todas las que puedan ser 1.
    .why = Si la casilla de fuera no es 2, es 1. Entonces las tres casillas pierden el 1 y les quedan solo tres cifras, así que las necesitan todas, también el 2. En ambos casos, una de las cuatro casillas es 2.
    .gives = Elimina esa cifra, aquí el 2, de cada casilla que vea todas sus posiciones entre las cuatro. Si la casilla de fuera ve también todos los 2, esto vale para cada una de las cuatro cifras.

lesson-bug =
    .look-for = Un tablero en el que todas las casillas vacías tengan dos candidatos, salvo una o unas pocas que tengan más. Busca en ellas el candidato extra: la cifra que tiene tres posiciones en la fila, en la columna y en el bloque. BUG son las siglas inglesas de tumba universal bivalor (bivalue universal grave).
    .why = Sin los extras, cada casilla tendría dos candidatos, y cada cifra, dos posiciones por unidad. A partir de cualquier solución de un tablero así, se obtiene otra tomando el otro candidato en cada casilla. Un sudoku bien planteado tiene solo una, así que algún extra es verdadero.
    .gives = Si solo una casilla tiene un extra, elimina sus demás candidatos. Si lo tienen varias, elimina cualquier candidato que descartaría todos los extras.

lesson-four-strong-links =
    .look-for = Cuatro unidades en las que una cifra tenga solo dos posiciones, o dos grupos de posiciones. Cada unidad es un enlace fuerte, y las posiciones son sus extremos. Ordénalos de modo que cada enlace termine en una posición que vea el principio del siguiente.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Cuatro casillas de una unidad que tengan, en conjunto, cinco cifras. Busca fuera de la unidad una casilla con solo dos de esas cifras, por ejemplo 1 y 2. De las cuatro casillas, tiene que ver todas las que puedan ser 1.
    .why = Si la casilla de fuera no es 2, es 1. Entonces las cuatro casillas pierden el 1 y les quedan solo cuatro cifras, así que las necesitan todas, también el 2. En ambos casos, una de las cinco casillas es 2.
    .gives = Elimina esa cifra, aquí el 2, de cada casilla que vea todas sus posiciones entre las cinco. Si la casilla de fuera ve también todos los 2, esto vale para cada una de las cinco cifras.

lesson-aligned-pair-exclusion =
    .look-for = Dos casillas que vean, ambas, algunas casillas de dos candidatos. Anota todas las formas de rellenar las dos.
    .why = Una forma es imposible si repite una cifra en una unidad. También lo es si usa los dos candidatos de una casilla que ve las dos, porque esa casilla se quedaría sin ninguno.
    .gives = Elimina de las dos casillas cada candidato que solo aparezca en formas imposibles.

lesson-uvwxyz-wing =
    .look-for = Cinco casillas de una unidad que tengan, en conjunto, seis cifras. Busca fuera de la unidad una casilla con solo dos de esas cifras, por ejemplo 1 y 2. De las cinco casillas, tiene que ver todas las que puedan ser 1.
    .why = Si la casilla de fuera no es 2, es 1. Entonces las cinco casillas pierden el 1 y les quedan solo cinco cifras, así que las necesitan todas, también el 2. En ambos casos, una de las seis casillas es 2.
    .gives = Elimina esa cifra, aquí el 2, de cada casilla que vea todas sus posiciones entre las seis. Si la casilla de fuera ve también todos los 2, esto vale para cada una de las seis cifras.

lesson-x-cycle =
    .look-for = Supón que una casilla contiene una cifra. Entonces una casilla que la vea no puede contenerla. Si con eso queda una sola posición en una unidad, la cifra va ahí. Sigue solo con esta cifra hasta volver a la primera casilla y deducir que la contiene.
    .why = A lo largo del ciclo se alternan verdadero y falso. Si, en cambio, el primer candidato es falso, el ciclo se recorre al revés y todas las afirmaciones se invierten. Así que, de dos candidatos seguidos del ciclo, exactamente uno es verdadero.
    .gives = Elimina la cifra de cada casilla ajena al ciclo que vea dos casillas seguidas de este.

lesson-y-cycle =
    .look-for = Un anillo de casillas de dos candidatos en el que cada casilla vea la siguiente. Supón una cifra en una de ellas. La siguiente pierde esa cifra y toma la otra, y así sucesivamente, hasta que la primera casilla tenga que ser lo que supusiste.
    .why = Si la primera casilla toma su otra cifra, el anillo queda forzado en el sentido contrario. En ambos casos, la cifra que enlaza dos casillas seguidas está en una de ellas.
    .gives = Elimina esa cifra de cualquier otra casilla que vea esas dos.

lesson-x-chain =
    .look-for = Supón que una casilla contiene una cifra. Entonces una casilla que la vea no puede contenerla. Si con eso queda una sola posición en una unidad, la cifra va ahí. Sigue solo con esta cifra hasta que caiga en una casilla que vea la primera.
    .why = Dos casillas que se ven no pueden contener la cifra a la vez. Así que la suposición es falsa.
    .gives = Elimina la cifra de la primera casilla.

lesson-mixed-cycle =
    .look-for = Supón verdadero un candidato y busca otro que quede descartado por él. Si con eso a una casilla le queda un solo candidato, o a una cifra una sola posición en una unidad, ese candidato es verdadero. Sigue hasta volver al primer candidato y deducir que es verdadero.
    .why = { lesson-x-cycle.why }
    .gives = Elimina una cifra de cada casilla ajena al ciclo que vea dos candidatos seguidos de este con esa cifra.

lesson-forcing-chain =
    .look-for = Supón verdadero un candidato y busca otro que quede descartado por él. Si con eso a una casilla le queda un solo candidato, o a una cifra una sola posición en una unidad, ese candidato es verdadero. Sigue sin ramificarte hasta que algo descarte el primer candidato. En un sudoku con reglas adicionales, un punto, una línea o una jaula también pueden servir de enlace.
    .why = Cada enlace se deduce del anterior. Un candidato que se descartaría a sí mismo no puede ser verdadero.
    .gives = Elimina el candidato que supusiste.

lesson-tuvwxyz-wing =
    .look-for = Seis casillas de una unidad que tengan, en conjunto, siete cifras. Busca fuera de la unidad una casilla con solo dos de esas cifras, por ejemplo 1 y 2. De las seis casillas, tiene que ver todas las que puedan ser 1.
    .why = Si la casilla de fuera no es 2, es 1. Entonces las seis casillas pierden el 1 y les quedan solo seis cifras, así que las necesitan todas, también el 2. En ambos casos, una de las siete casillas es 2.
    .gives = Elimina esa cifra, aquí el 2, de cada casilla que vea todas sus posiciones entre las siete. Si la casilla de fuera ve también todos los 2, esto vale para cada una de las siete cifras.

lesson-aligned-triple-exclusion =
    .look-for = Tres casillas que vean, las tres, algunas casillas de dos o tres candidatos. Anota todas las formas de rellenar las tres.
    .why = Una forma es imposible si repite una cifra en una unidad. También lo es si usa todos los candidatos de una casilla que ve las tres, porque esa casilla se quedaría sin ninguno.
    .gives = Elimina de las tres casillas cada candidato que solo aparezca en formas imposibles.

lesson-nishio =
    .look-for = Supón que una casilla contiene una cifra y fíjate solo en esa cifra. Tacha las posiciones que ve la casilla. Cada vez que en una unidad quede una sola posición, pon ahí la cifra y vuelve a tachar. Busca un conflicto, como una unidad en la que no quede ninguna posición.
    .why = Cada unidad necesita la cifra exactamente una vez. Una suposición que lo impida es falsa.
    .gives = Elimina la cifra de la primera casilla. Si lo que supusiste es que la casilla no contiene la cifra, escríbela en ella.

lesson-cell-chains =
    .look-for = Una casilla con pocos candidatos. Supón verdadero cada uno por turno y sigue desde él una cadena de resultados forzosos. Busca un resultado al que lleguen todas las cadenas. En un sudoku con reglas adicionales, un punto, una línea o una jaula también pueden servir de enlace.
    .why = La casilla tiene que contener uno de sus candidatos. Sea cual sea, el resultado se cumple.
    .gives = Escribe o elimina aquello en lo que coinciden las cadenas. La primera casilla puede quedar sin resolver.

lesson-unit-chains =
    .look-for = Una cifra con pocas posiciones en una unidad. Supón verdadera cada posición por turno y sigue desde ella una cadena de resultados forzosos. Busca un resultado al que lleguen todas las cadenas. En un sudoku con reglas adicionales, un punto, una línea o una jaula también pueden servir de enlace.
    .why = La unidad tiene que contener la cifra en una de esas posiciones. Sea cual sea, el resultado se cumple.
    .gives = Escribe o elimina aquello en lo que coinciden las cadenas. La primera cifra puede quedar sin colocar.

lesson-dynamic-chains =
    .look-for = Supón que un candidato es verdadero, o que es falso. Sigue los únicos, ocultos o desnudos, que aparezcan, y recuerda cada candidato que caiga por el camino. Un resultado posterior puede necesitar varios anteriores a la vez, así que la cadena se ramifica como una red.
    .why = Todo lo que se obtiene por el camino se deduce de la suposición. Así que una suposición que acaba en un conflicto es falsa. Y si varias suposiciones cubren todos los casos, un resultado al que lleguen todas es verdadero.
    .gives = Quédate con lo contrario de la suposición que lleva a un conflicto, o con el resultado común a todos los casos.

lesson-dynamic-chains-plus =
    .look-for = Supón que un candidato es verdadero, o que es falso. Sigue los únicos, ocultos o desnudos, que aparezcan, y recuerda cada candidato que caiga por el camino. Cuando se acaben los únicos, continúa con candidatos apuntadores, reducciones línea-bloque, pares y X-Wings.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Supón que un candidato es verdadero, o que es falso, y sigue las consecuencias. Cuando te atasques, haz una segunda suposición dentro de la primera y elimina un candidato con una cadena aparte. Después continúa. Esto solo hace falta en los sudokus más difíciles de todos.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Una suma con una sola casilla vacía. En un killer, una jaula es un grupo de casillas con contorno cuyas cifras son distintas y suman el total indicado.
    .why = Solo una cifra hace que la suma cuadre. Si una jaula de 12 ya contiene un 3 y un 4, su última casilla es 5.
    .gives = Escribe esa cifra en la casilla vacía.

lesson-related-pair =
    .look-for = Dos casillas vecinas con una regla entre ellas. Un punto blanco indica que difieren en 1, y uno negro, que una es el doble de la otra. Con una X suman 10, con una V suman 5, y un signo apunta a la menor. Cuando se indican todas esas marcas, la ausencia de una también es una regla.
    .why = Cada candidato necesita en la otra casilla una pareja que cumpla la regla. Junto a un punto negro, el 5, el 7 y el 9 nunca la tienen.
    .gives = Elimina cada candidato que no tenga pareja.

lesson-related-line =
    .look-for = Una línea con una regla. Las cifras de un termómetro aumentan a partir del bulbo. Una línea renban contiene una serie de cifras consecutivas en cualquier orden. Las cifras vecinas de una línea de susurros difieren en 5 o más. Un palíndromo se lee igual desde sus dos extremos.
    .why = Cada casilla tiene que dejar margen para el resto de la línea. La tercera casilla de un termómetro va precedida de dos cifras menores, así que vale como mínimo 3. Además, las casillas de la línea que se ven entre sí deben ser distintas.
    .gives = Elimina cada candidato con el que no se pueda completar la línea.

lesson-cage-combination =
    .look-for = Una jaula, es decir, un grupo de casillas con contorno cuyas cifras son distintas y suman el total indicado. Anota las combinaciones de cifras que dan el total y encajan con los candidatos. Los totales muy bajos y muy altos son los que tienen menos.
    .why = La jaula tiene que contener una de esas combinaciones. Dos casillas que suman 17 solo pueden ser 8 y 9.
    .gives = Elimina de las casillas de la jaula cada candidato que ninguna combinación pueda usar ahí.

lesson-sum-limit =
    .look-for = Una flecha, cuyas cifras suman la cifra de su círculo, u otra suma cuyas cifras puedan repetirse. Calcula el mínimo y el máximo de cada parte.
    .why = Los dos lados tienen que dar lo mismo. Una flecha de tres casillas en una misma fila suma como mínimo 1+2+3, así que su círculo vale como mínimo 6.
    .gives = Elimina cada candidato con el que no se pueda obtener la suma.

lesson-clue-limit =
    .look-for = Una pista que afecte a varias casillas a la vez, como un sándwich, que es la suma de las cifras situadas entre el 1 y el 9 de una fila. Anota las formas en que aún podrían rellenarse sus casillas.
    .why = Una de esas formas es la correcta. Un sándwich de 35 necesita todas las cifras del 2 al 8, así que el 1 y el 9 están en los extremos.
    .gives = Elimina cada candidato que no aparezca en ninguna de las formas.

lesson-common-peer =
    .look-for = Una cifra con pocas posiciones en una unidad, y una casilla fuera de la unidad que las vea todas. Puede ver algunas gracias a una regla adicional, como una jaula o un salto de caballo.
    .why = La unidad tiene que contener la cifra en una de esas posiciones. Sea cual sea, la casilla de fuera la ve.
    .gives = Elimina la cifra de la casilla de fuera.

lesson-required-digit =
    .look-for = Una jaula, otra suma o una línea en la que todas las combinaciones posibles tengan una cifra en común. Tres casillas de una jaula que suman 8 son 1+2+5 o 1+3+4, así que contienen un 1. Una línea renban de cinco casillas contiene siempre un 5.
    .why = Sea cual sea la combinación correcta, esa cifra tiene que estar en una de sus posiciones dentro de la suma o la línea.
    .gives = Elimina la cifra de cada casilla que vea todas esas posiciones.

lesson-innies =
    .look-for = Una unidad, o varias juntas, ocupada casi del todo por jaulas que queden enteras dentro de ella. Las casillas que sobran son las casillas interiores (innies).
    .why = Una unidad contiene las cifras del 1 al 9, que suman 45. Es la regla del 45. Si las jaulas que hay dentro de un bloque suman 38, sus casillas interiores suman 7.
    .gives = Si hay una sola casilla interior, escribe su cifra. Si hay varias, elimina cada candidato con el que no se pueda obtener su suma.

lesson-outies =
    .look-for = Jaulas que cubran una unidad, o varias juntas, y sobresalgan unas pocas casillas. Esas son las casillas exteriores (outies).
    .why = Una unidad contiene las cifras del 1 al 9, que suman 45. Es la regla del 45. Si las jaulas que cubren un bloque suman 52, sus casillas exteriores suman 7.
    .gives = Si hay una sola casilla exterior, escribe su cifra. Si hay varias, elimina cada candidato con el que no se pueda obtener su suma.

lesson-innies-and-outies =
    .look-for = Jaulas que casi coincidan con una unidad, o con varias juntas. Las casillas de la unidad que no cubren son las interiores (innies). Las que tienen fuera de la unidad son las exteriores (outies).
    .why = Una unidad contiene las cifras del 1 al 9, que suman 45. Las jaulas suman eso, menos las casillas interiores, más las exteriores. Si suman 48, las exteriores suman 3 más que las interiores.
    .gives = Elimina cada candidato con el que no se pueda obtener la diferencia. Si solo una de las casillas está vacía, escribe su cifra.

lesson-leftovers =
    .look-for = En un sudoku irregular, unas filas y otras tantas regiones que casi las cubran. Unas pocas casillas de las filas quedan fuera de esas regiones, y otras tantas casillas de las regiones sobresalen de las filas. También sirve con columnas.
    .why = Las filas contienen cada cifra tantas veces como las regiones. Si quitas las casillas comunes, los dos grupos que quedan tienen que contener las mismas cifras.
    .gives = Elimina de cada grupo las cifras que el otro no admite. Una cifra que esté en un grupo tiene que aparecer en el otro.

lesson-polarity =
    .look-for = Una unidad con varias casillas de líneas de susurros. Llama bajas a las cifras del 1 al 4, y altas a las del 6 al 9. Cuenta cuántas cifras bajas necesitan las casillas de la unidad, se alterne como se alterne cada línea. Después cuenta las altas.
    .why = Las cifras vecinas de una línea de susurros difieren en 5 o más, así que una es baja y la otra alta. Una unidad solo tiene cuatro cifras bajas y cuatro altas.
    .gives = Si una de las dos alternancias de una línea necesita demasiadas, quédate con la otra. Si hacen falta las cuatro, elimínalas de las demás casillas de la unidad.

lesson-least-and-greatest =
    .look-for = Una suma larga, o dos sumas con casillas en una misma unidad. Suma las menores cifras distintas que admite un lado y las mayores que admite el otro.
    .why = Los dos lados tienen que dar lo mismo. Si dos flechas tienen cinco casillas en un mismo bloque, estas suman como mínimo 1+2+3+4+5 = 15, así que cada círculo vale como mínimo 6.
    .gives = Elimina cada candidato que haría demasiado grande el lado pequeño, o demasiado pequeño el lado grande.

lesson-large-subset =
    .look-for = Cinco o más casillas de una unidad o de una jaula que, en conjunto, solo tengan tantas cifras como casillas son. O bien cinco o más cifras que solo tengan ese mismo número de posiciones en una unidad. Resulta útil en cuadrículas muy grandes y en jaulas grandes.
    .why = Las casillas son todas distintas, así que casillas y cifras se emparejan sin que sobre ninguna.
    .gives = Elimina esas cifras de las casillas que vean todas sus posiciones. Si partiste de las cifras, elimina en cambio los demás candidatos de las casillas.

lesson-contradiction =
    .look-for = En un sudoku con reglas adicionales, supón verdadero un candidato, a ser posible en una casilla que tenga pocos. Continúa con únicos, subconjuntos y las reglas propias del sudoku. Busca un conflicto: una casilla sin candidatos, una cifra sin posiciones o una suma imposible.
    .why = Todo lo que se obtiene por el camino se deduce de la suposición. La solución no tiene conflictos, así que la suposición es falsa.
    .gives = Elimina el candidato que supusiste y deshaz todo lo que dedujiste de él.

lesson-nested-contradiction =
    .look-for = En un sudoku con reglas adicionales, supón verdadero un candidato y sigue las consecuencias. Cuando te atasques, haz una segunda suposición dentro de la primera. Si esta lleva a un conflicto, elimina su candidato y continúa, hasta que la primera suposición también lleve a un conflicto.
    .why = Cada eliminación interna es válida mientras lo sea la primera suposición. Así que el conflicto final se deduce solo de la primera suposición, que por tanto es falsa.
    .gives = Elimina el primer candidato que supusiste y deshaz todo lo que dedujiste de él.

## The glossary

term-1 = r7c8
    .meaning = La casilla de la fila 7 (r) y la columna 8 (c). Las filas se cuentan desde arriba, y las columnas, desde la izquierda.
term-2 = bloque 9
    .meaning = El bloque de abajo a la derecha. Los bloques se numeran en el orden de lectura.
term-3 = unidad
    .meaning = Una fila, una columna o un bloque. Cada unidad contiene todas las cifras una sola vez. Una línea es una fila o una columna.
term-4 = candidato
    .meaning = Una cifra que aún puede ir en una casilla. Las anotaciones muestran los candidatos. Las posiciones de una cifra son las casillas que la tienen como candidato.
term-5 = ver
    .meaning = Dos casillas se ven si comparten una unidad o si otra regla las obliga a ser distintas. No pueden contener la misma cifra.
term-6 = enlace fuerte
    .meaning = Una unidad en la que una cifra tiene solo dos posiciones. Si una de ellas no contiene la cifra, la contiene la otra.
term-7 = cadena
    .meaning = Una suposición y lo que se deduce de ella, leído de izquierda a derecha. r1c8=7 indica que r1c8 es 7, y r1c3<>7, que r1c3 no es 7. Una flecha significa «por tanto». Si un resultado necesita varios anteriores, estos van unidos por &. El motivo se da entre paréntesis.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (última posición en el bloque 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (última posición en la fila 5)
term-8 = dificultad
    .meaning = Lo difícil que es un paso en la escala de Sudoku Explainer, de 1.0 a 12 aproximadamente.
