### Portuguese. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Técnicas, cada uma com a sua dificuldade mínima
heading-ruled = Para irregulares, killers e outras regras, em que o valor só serve para ordenar os passos
heading-notation = Notação
heading-example = Exemplo
label-look-for = O que procurar:
label-why = Por quê:
label-gives = Resultado:
rated = dificuldade { $rating }
rated-from = dificuldade a partir de { $rating }
to-practise = Para praticar: { $command }
for-lesson = Para ver uma lição com exemplo: { $command }
for-notation = Para ver a notação: { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = Uma linha, uma coluna ou um bloco com uma só casa vazia.
    .why = Uma unidade contém cada número uma vez, e nesta falta apenas um número.
    .gives = Coloque o número que falta na casa vazia.

lesson-hidden-single =
    .look-for = Escolha um número e uma unidade em que ele falte. Risque cada casa vazia da unidade que veja uma casa com esse número. Verifique se sobra uma só casa.
    .why = A unidade deve conter o número em algum lugar, e todas as outras casas estão excluídas.
    .gives = Coloque o número nessa casa, mesmo que outros números também caibam nela.

lesson-direct-pointing =
    .look-for = Um bloco em que todas as posições de um número estão na mesma fila. Risque o resto dessa fila. Procure outro bloco em que agora reste uma só posição para o número.
    .why = O primeiro bloco deve conter o número, portanto é ali que a fila o recebe. A fila não pode contê-lo duas vezes.
    .gives = Coloque o número na última posição do outro bloco. Para isso não é preciso fazer anotações.

lesson-direct-claiming =
    .look-for = Uma fila em que todas as posições de um número estão no mesmo bloco. Risque o resto desse bloco. Procure uma fila paralela em que agora reste uma só posição para o número.
    .why = A primeira fila deve conter o número, portanto é ali que o bloco o recebe. O bloco não pode contê-lo duas vezes.
    .gives = Coloque o número na última posição da outra fila. Num diagrama clássico, há sempre um passo mais fácil que também encontra esse número.

lesson-direct-hidden-pair =
    .look-for = Dois números que só cabem em duas casas de uma unidade. Considere essas casas ocupadas. Procure outro número para o qual agora reste uma só posição na unidade.
    .why = Juntos, os dois números precisam das duas casas, portanto nenhum outro pode ficar nelas.
    .gives = Coloque o outro número na sua última posição. Para isso não é preciso fazer anotações.

lesson-naked-single =
    .look-for = Uma casa em que todos os números, menos um, estão excluídos pela linha, pela coluna, pelo bloco ou por passos anteriores.
    .why = A casa deve conter algum número, e só resta um.
    .gives = Coloque esse número na casa.

lesson-direct-hidden-triple =
    .look-for = Três números que só cabem em três casas de uma unidade. Considere essas casas ocupadas. Procure outro número para o qual agora reste uma só posição na unidade.
    .why = Juntos, os três números precisam das três casas, portanto nenhum outro pode ficar nelas.
    .gives = Coloque o outro número na sua última posição.

lesson-pointing =
    .look-for = Um bloco em que todas as posições de um número estão na mesma linha ou na mesma coluna.
    .why = O bloco deve conter o número, portanto essa fila o recebe dentro do bloco. A fila não pode contê-lo duas vezes.
    .gives = Elimine o número das casas da fila que estão fora do bloco.

lesson-claiming =
    .look-for = Uma linha ou uma coluna em que todas as posições de um número estão no mesmo bloco.
    .why = A fila deve conter o número, portanto esse bloco o recebe nessa fila. O bloco não pode contê-lo duas vezes.
    .gives = Elimine o número das casas do bloco que não estão na fila.

lesson-naked-pair =
    .look-for = Duas casas de uma unidade que têm só dois candidatos, os mesmos em ambas, como 3 e 7.
    .why = Se uma casa é 3, a outra é 7, e vice-versa. Nos dois casos, as duas casas esgotam os dois números.
    .gives = Elimine os dois números das outras casas da unidade.

lesson-x-wing =
    .look-for = Duas linhas em que um número só cabe em duas colunas. As suas quatro posições são os cantos de um retângulo. Linhas e colunas podem trocar de papel.
    .why = Cada linha precisa do número, e as duas não podem tê-lo na mesma coluna. Logo, o número ocupa dois cantos opostos, e é ali que as duas colunas o recebem.
    .gives = Elimine o número das outras casas das duas colunas.

lesson-hidden-pair =
    .look-for = Dois números que só cabem em duas casas de uma unidade. Os outros candidatos dessas casas escondem o padrão.
    .why = A unidade deve conter os dois números, e cada um precisa de uma casa própria. Isso preenche as duas casas.
    .gives = Elimine todos os outros candidatos das duas casas.

lesson-naked-triple =
    .look-for = Três casas de uma unidade cujos candidatos, em conjunto, são apenas três números. Uma casa não precisa ter todos eles: 12, 23 e 13 servem.
    .why = As três casas precisam de três números diferentes, portanto esgotam todos esses.
    .gives = Elimine os três números das outras casas da unidade.

lesson-swordfish =
    .look-for = Três linhas em que todas as posições de um número estão em três colunas. Uma linha não precisa usar as três. Linhas e colunas podem trocar de papel.
    .why = Cada linha precisa do número, e duas delas não podem tê-lo na mesma coluna. Logo, cada uma das três colunas recebe o número numa dessas linhas.
    .gives = Elimine o número das outras casas das três colunas.

lesson-hidden-triple =
    .look-for = Três números que só cabem em três casas de uma unidade. Os outros candidatos dessas casas escondem o padrão. Um número não precisa caber nas três.
    .why = A unidade deve conter os três números, e cada um precisa de uma casa própria. Isso preenche as três casas.
    .gives = Elimine todos os outros candidatos das três casas.

lesson-skyscraper =
    .look-for = Duas filas paralelas em que um número tem só duas posições em cada uma. Cada fila é uma ligação forte, e as posições são as suas pontas. Uma ponta de cada está na mesma fila transversal, portanto essas duas se veem.
    .why = As duas pontas que se veem não podem conter ambas o número. Se uma não o contém, a ponta oposta da sua ligação deve contê-lo. Logo, pelo menos uma das pontas opostas contém o número.
    .gives = Elimine o número de todas as casas que veem as duas pontas opostas.

lesson-kite =
    .look-for = Uma linha e uma coluna em que um número tem só duas posições em cada uma. Cada fila é uma ligação forte, e as posições são as suas pontas. Uma ponta de cada está no mesmo bloco, portanto essas duas se veem.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Um bloco e outra unidade em que um número tem só duas posições em cada um. Cada unidade é uma ligação forte, e as posições são as suas pontas. Uma ponta de uma ligação vê uma ponta da outra.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Duas unidades em que as posições de um número se dividem em duas partes, chamadas pontas. Uma ponta pode ser um grupo de casas do mesmo bloco e da mesma fila. Uma ponta de uma unidade vê por inteiro uma ponta da outra.
    .why = Cada unidade contém o número numa das suas pontas. As duas pontas que se veem não podem contê-lo ambas. Logo, pelo menos uma das duas pontas opostas o contém.
    .gives = Elimine o número de cada casa que vê todas as casas das duas pontas opostas.

lesson-xy-wing =
    .look-for = Uma casa com dois candidatos, digamos 1 e 2, chamada pivô. Ela vê duas casas chamadas pinças. Uma pinça tem só 1 e 3, e a outra, só 2 e 3.
    .why = Se o pivô é 1, a primeira pinça é 3. Se o pivô é 2, a segunda pinça é 3. Nos dois casos, uma das pinças é 3.
    .gives = Elimine o número comum às pinças, aqui o 3, de todas as casas que veem as duas pinças.

lesson-xyz-wing =
    .look-for = Uma casa com três candidatos, digamos 1, 2 e 3, chamada pivô. Ela vê duas casas chamadas pinças. Uma pinça tem só 1 e 3, e a outra, só 2 e 3.
    .why = Se o pivô é 1, a primeira pinça é 3. Se é 2, a segunda pinça é 3. Caso contrário, o próprio pivô é 3.
    .gives = Elimine o número comum às três casas, aqui o 3, de todas as casas que veem as três.

lesson-unique-rectangle =
    .look-for = Quatro casas vazias nos cantos de um retângulo, em apenas dois blocos, todas com os mesmos dois números entre os candidatos, digamos 1 e 2. Só alguns cantos têm candidatos extras.
    .why = Se os cantos contivessem só 1 e 2, os dois números poderiam trocar de lugar, e o jogo teria duas soluções. Um jogo válido tem uma só. Logo, algum canto contém um número extra.
    .gives = Se só um canto tem extras, elimine dele o 1 e o 2. Se vários têm, elimine qualquer candidato que deixaria todos eles sem extras.

lesson-unique-loop =
    .look-for = Um ciclo de seis ou mais casas vazias, todas com os mesmos dois números entre os candidatos, digamos 1 e 2. Cada unidade por onde o ciclo passa tem exatamente duas das suas casas. Só algumas das casas têm candidatos extras.
    .why = Se o ciclo contivesse só 1 e 2, os dois números poderiam trocar de lugar, e o jogo teria duas soluções. Um jogo válido tem uma só. Logo, alguma casa do ciclo contém um número extra.
    .gives = Se só uma casa tem extras, elimine dela o 1 e o 2. Se várias têm, elimine qualquer candidato que deixaria todas elas sem extras.

lesson-naked-quad =
    .look-for = Quatro casas de uma unidade cujos candidatos, em conjunto, são apenas quatro números. Uma casa não precisa ter todos eles: 12, 23, 34 e 124 servem.
    .why = As quatro casas precisam de quatro números diferentes, portanto esgotam todos esses.
    .gives = Elimine os quatro números das outras casas da unidade.

lesson-jellyfish =
    .look-for = Quatro linhas em que todas as posições de um número estão em quatro colunas. Uma linha não precisa usar as quatro. Linhas e colunas podem trocar de papel.
    .why = Cada linha precisa do número, e duas delas não podem tê-lo na mesma coluna. Logo, cada uma das quatro colunas recebe o número numa dessas linhas.
    .gives = Elimine o número das outras casas das quatro colunas.

lesson-hidden-quad =
    .look-for = Quatro números que só cabem em quatro casas de uma unidade. Os outros candidatos dessas casas escondem o padrão. Um número não precisa caber nas quatro.
    .why = A unidade deve conter os quatro números, e cada um precisa de uma casa própria. Isso preenche as quatro casas.
    .gives = Elimine todos os outros candidatos das quatro casas.

lesson-three-strong-links =
    .look-for = Três unidades em que um número tem só duas posições, ou dois grupos de posições. Cada unidade é uma ligação forte, e as posições são as suas pontas. Ordene-as de modo que cada ligação termine numa posição que veja o início da seguinte.
    .why = Suponha que a primeira ligação não contenha o número no início. Então ela o contém no fim, portanto a ligação seguinte não o contém no início, e assim por diante. Logo, o número está no início da primeira ligação ou no fim da última.
    .gives = Elimine o número de todas as casas que veem esses dois extremos. Se os dois se veem, as ligações formam um anel, e o número também sai das casas que veem os dois lados de qualquer junção.

lesson-wxyz-wing =
    .look-for = Três casas de uma unidade que têm, em conjunto, quatro candidatos. Fora da unidade, encontre uma casa com apenas dois desses números, digamos 1 e 2. Ela deve ver, dentre as três casas, todas as que podem ser 1.
    .why = Se a casa de fora não é 2, é 1. Então as três casas perdem o 1 e ficam com apenas três números, portanto precisam de todos eles, inclusive do 2. Nos dois casos, uma das quatro casas é 2.
    .gives = Elimine esse número, aqui o 2, de cada casa que vê todas as posições dele nas quatro casas. Se a casa de fora também vê todos os candidatos 2, isso vale para cada um dos quatro números.

lesson-bug =
    .look-for = Um diagrama em que todas as casas vazias têm dois candidatos, exceto uma ou algumas que têm mais. Nessas, encontre o candidato extra: o número que tem três posições na linha, na coluna e no bloco. BUG é a sigla de bivalue universal grave, ou túmulo universal de dois valores.
    .why = Sem os extras, cada casa teria dois candidatos, e cada número, duas posições numa unidade. A partir de qualquer solução de um diagrama assim, escolher o outro candidato em todas as casas dá uma segunda solução. Um jogo válido tem uma só, portanto algum extra é verdadeiro.
    .gives = Se só uma casa tem um extra, elimine os outros candidatos dela. Se várias têm, elimine qualquer candidato que excluiria todos os extras.

lesson-four-strong-links =
    .look-for = Quatro unidades em que um número tem só duas posições, ou dois grupos de posições. Cada unidade é uma ligação forte, e as posições são as suas pontas. Ordene-as de modo que cada ligação termine numa posição que veja o início da seguinte.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Quatro casas de uma unidade que têm, em conjunto, cinco candidatos. Fora da unidade, encontre uma casa com apenas dois desses números, digamos 1 e 2. Ela deve ver, dentre as quatro casas, todas as que podem ser 1.
    .why = Se a casa de fora não é 2, é 1. Então as quatro casas perdem o 1 e ficam com apenas quatro números, portanto precisam de todos eles, inclusive do 2. Nos dois casos, uma das cinco casas é 2.
    .gives = Elimine esse número, aqui o 2, de cada casa que vê todas as posições dele nas cinco casas. Se a casa de fora também vê todos os candidatos 2, isso vale para cada um dos cinco números.

lesson-aligned-pair-exclusion =
    .look-for = Duas casas que veem, ambas, algumas casas com dois candidatos. Liste todas as formas de preencher as duas.
    .why = Uma forma é impossível se repete um número numa unidade. Também é impossível se usa os dois candidatos de uma casa que vê as duas, porque não sobraria nada para essa casa.
    .gives = Elimine cada candidato das duas casas que só aparece em formas impossíveis.

lesson-uvwxyz-wing =
    .look-for = Cinco casas de uma unidade que têm, em conjunto, seis candidatos. Fora da unidade, encontre uma casa com apenas dois desses números, digamos 1 e 2. Ela deve ver, dentre as cinco casas, todas as que podem ser 1.
    .why = Se a casa de fora não é 2, é 1. Então as cinco casas perdem o 1 e ficam com apenas cinco números, portanto precisam de todos eles, inclusive do 2. Nos dois casos, uma das seis casas é 2.
    .gives = Elimine esse número, aqui o 2, de cada casa que vê todas as posições dele nas seis casas. Se a casa de fora também vê todos os candidatos 2, isso vale para cada um dos seis números.

lesson-x-cycle =
    .look-for = Suponha que uma casa contenha um número. Então uma casa que ela vê não o contém. Se com isso resta uma só posição numa unidade, o número vai para lá. Continue apenas com esse número, até voltar à primeira casa e concluir que ela o contém.
    .why = Ao longo do ciclo, verdadeiro e falso se alternam. Se, ao contrário, o primeiro candidato é falso, o ciclo corre no sentido oposto e todas as afirmações se invertem. Logo, de dois vizinhos quaisquer no ciclo, exatamente um é verdadeiro.
    .gives = Elimine o número de cada casa fora do ciclo que vê duas casas vizinhas nele.

lesson-y-cycle =
    .look-for = Um anel de casas com dois candidatos cada uma, em que cada casa vê a seguinte. Suponha um número numa delas. A seguinte perde esse número e fica com o outro, e assim por diante, até que a primeira casa seja forçada a ter o número suposto.
    .why = Se a primeira casa fica com o seu outro número, o anel é forçado no sentido oposto. Nos dois casos, o número que liga duas casas vizinhas está numa delas.
    .gives = Elimine esse número de qualquer outra casa que veja as duas vizinhas.

lesson-x-chain =
    .look-for = Suponha que uma casa contenha um número. Então uma casa que ela vê não o contém. Se com isso resta uma só posição numa unidade, o número vai para lá. Continue apenas com esse número, até que ele caia numa casa que veja a primeira.
    .why = Duas casas que se veem não podem conter ambas o número. Logo, a hipótese é falsa.
    .gives = Elimine o número da primeira casa.

lesson-mixed-cycle =
    .look-for = Suponha que um candidato seja verdadeiro e encontre outro que ele exclua. Se com isso resta um só candidato numa casa, ou uma só posição para um número numa unidade, o que restou é verdadeiro. Continue até voltar ao primeiro candidato e concluir que ele é verdadeiro.
    .why = { lesson-x-cycle.why }
    .gives = Elimine um número de cada casa fora do ciclo que vê dois vizinhos do ciclo com esse número.

lesson-forcing-chain =
    .look-for = Suponha que um candidato seja verdadeiro e encontre outro que ele exclua. Se com isso resta um só candidato numa casa, ou uma só posição para um número numa unidade, o que restou é verdadeiro. Continue sem ramificar, até que algo exclua o primeiro candidato. Num jogo com regras adicionais, um ponto, um traço ou uma gaiola também pode fornecer uma ligação.
    .why = Cada ligação decorre da anterior. Um candidato que excluiria a si mesmo não pode ser verdadeiro.
    .gives = Elimine o candidato que você supôs.

lesson-tuvwxyz-wing =
    .look-for = Seis casas de uma unidade que têm, em conjunto, sete candidatos. Fora da unidade, encontre uma casa com apenas dois desses números, digamos 1 e 2. Ela deve ver, dentre as seis casas, todas as que podem ser 1.
    .why = Se a casa de fora não é 2, é 1. Então as seis casas perdem o 1 e ficam com apenas seis números, portanto precisam de todos eles, inclusive do 2. Nos dois casos, uma das sete casas é 2.
    .gives = Elimine esse número, aqui o 2, de cada casa que vê todas as posições dele nas sete casas. Se a casa de fora também vê todos os candidatos 2, isso vale para cada um dos sete números.

lesson-aligned-triple-exclusion =
    .look-for = Três casas que veem, todas elas, algumas casas com dois ou três candidatos. Liste todas as formas de preencher as três.
    .why = Uma forma é impossível se repete um número numa unidade. Também é impossível se usa todos os candidatos de uma casa que vê as três, porque não sobraria nada para essa casa.
    .gives = Elimine cada candidato das três casas que só aparece em formas impossíveis.

lesson-nishio =
    .look-for = Suponha que uma casa contenha um número e observe apenas esse número. Risque as posições que a casa vê. Sempre que restar uma só posição numa unidade, ponha o número ali e risque de novo. Procure um conflito, como uma unidade sem nenhuma posição.
    .why = Cada unidade precisa do número exatamente uma vez. Uma hipótese que torna isso impossível é falsa.
    .gives = Elimine o número da primeira casa. Se, ao contrário, você supôs que a casa não contém o número, coloque-o nela.

lesson-cell-chains =
    .look-for = Uma casa com poucos candidatos. Suponha um de cada vez e siga a cadeia de resultados forçados que parte dele. Procure um resultado a que todas as cadeias cheguem. Num jogo com regras adicionais, um ponto, um traço ou uma gaiola também pode fornecer uma ligação.
    .why = A casa deve conter um dos seus candidatos. Seja qual for, o resultado se confirma.
    .gives = Coloque ou elimine aquilo em que as cadeias concordam. A primeira casa pode continuar em aberto.

lesson-unit-chains =
    .look-for = Um número com poucas posições numa unidade. Suponha uma posição de cada vez e siga a cadeia de resultados forçados que parte dela. Procure um resultado a que todas as cadeias cheguem. Num jogo com regras adicionais, um ponto, um traço ou uma gaiola também pode fornecer uma ligação.
    .why = A unidade deve conter o número numa dessas posições. Seja qual for, o resultado se confirma.
    .gives = Coloque ou elimine aquilo em que as cadeias concordam. O primeiro número pode continuar em aberto.

lesson-dynamic-chains =
    .look-for = Suponha que um candidato seja verdadeiro, ou que seja falso. Siga os candidatos únicos e os únicos ocultos que surgirem e lembre-se de cada candidato que cair pelo caminho. Um resultado pode depender de vários anteriores ao mesmo tempo, por isso a cadeia se ramifica como uma rede.
    .why = Tudo o que surge pelo caminho decorre da hipótese. Logo, uma hipótese que termina num conflito é falsa. E, se um conjunto de hipóteses cobre todos os casos, um resultado a que todas chegam é verdadeiro.
    .gives = Adote o contrário de uma hipótese que leva a um conflito, ou o resultado comum a todos os casos.

lesson-dynamic-chains-plus =
    .look-for = Suponha que um candidato seja verdadeiro, ou que seja falso. Siga os candidatos únicos e os únicos ocultos que surgirem e lembre-se de cada candidato que cair pelo caminho. Quando eles acabarem, continue com candidatos apontadores, reduções linha-bloco, pares e X-Wings.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Suponha que um candidato seja verdadeiro, ou que seja falso, e siga as consequências. Quando não der para avançar, faça uma segunda hipótese dentro da primeira e elimine um candidato com uma cadeia à parte. Depois, continue. Só os jogos mais difíceis de todos exigem isso.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Uma soma com uma só casa vazia. Num killer, uma gaiola é um grupo contornado de casas cujos números são diferentes e somam o total indicado.
    .why = Só um número faz a soma dar certo. Se uma gaiola de valor 12 já contém 3 e 4, a sua última casa é 5.
    .gives = Coloque esse número na casa vazia.

lesson-related-pair =
    .look-for = Duas casas vizinhas com uma regra entre elas. Um ponto branco indica que a diferença entre os números é 1, e um ponto preto, que um é o dobro do outro. Um X indica soma 10, um V, soma 5, e um sinal aponta para o menor. Quando todas essas marcas estão indicadas, a falta de uma também é uma regra.
    .why = Um candidato precisa de um parceiro na outra casa que cumpra a regra. Ao lado de um ponto preto, 5, 7 e 9 nunca têm parceiro.
    .gives = Elimine cada candidato que não tem parceiro.

lesson-related-line =
    .look-for = Um traço com uma regra. Os números de um termômetro aumentam a partir da ponta redonda. Um traço renban contém uma série de números consecutivos, em qualquer ordem. Num ziguezague (whisper), a diferença entre vizinhos é de 5 ou mais. Um palíndromo tem a mesma leitura a partir das duas pontas.
    .why = Cada casa deve deixar espaço para o resto do traço. A terceira casa de um termômetro tem dois números menores antes dela, portanto vale no mínimo 3. Além disso, casas do traço que se veem devem ter números diferentes.
    .gives = Elimine cada candidato com o qual não é possível completar o traço.

lesson-cage-combination =
    .look-for = Uma gaiola, isto é, um grupo contornado de casas cujos números são diferentes e somam o total indicado. Liste os conjuntos de números que dão o total e são compatíveis com os candidatos. Os totais muito baixos e muito altos são os que têm menos conjuntos.
    .why = A gaiola deve conter um desses conjuntos. Duas casas que somam 17 só podem ser 8 e 9.
    .gives = Elimine das casas da gaiola cada candidato que nenhum conjunto pode usar ali.

lesson-sum-limit =
    .look-for = Uma seta, cujos números somam o número do seu círculo, ou outra soma cujos números podem se repetir. Calcule o menor e o maior valor possível de cada parte.
    .why = Os dois lados devem ser iguais. Uma seta de três casas na mesma linha vale no mínimo 1+2+3, portanto o seu círculo vale no mínimo 6.
    .gives = Elimine cada candidato com o qual não é possível obter a soma.

lesson-clue-limit =
    .look-for = Uma pista que se refere a várias casas de uma vez, como um sanduíche, que é a soma dos números entre o 1 e o 9 de uma linha. Liste as formas como as suas casas ainda podem ser preenchidas.
    .why = Uma dessas formas é a certa. Um sanduíche de valor 35 precisa de todos os números de 2 a 8, portanto o 1 e o 9 ficam nas pontas.
    .gives = Elimine cada candidato que não aparece em nenhuma das formas.

lesson-common-peer =
    .look-for = Um número com poucas posições numa unidade, e uma casa fora da unidade que vê todas elas. Ela pode ver algumas por meio de uma regra adicional, como uma gaiola ou um salto de cavalo.
    .why = A unidade deve conter o número numa dessas posições. Seja qual for, a casa de fora a vê.
    .gives = Elimine o número da casa de fora.

lesson-required-digit =
    .look-for = Uma gaiola, outra soma ou um traço em que todos os conjuntos possíveis de números têm um número em comum. Três casas de uma gaiola que somam 8 são 1+2+5 ou 1+3+4, portanto contêm um 1. Um traço renban de cinco casas contém sempre um 5.
    .why = Esse número deve estar numa das suas posições na soma ou no traço, seja qual for o conjunto certo.
    .gives = Elimine o número de cada casa que vê todas essas posições.

lesson-innies =
    .look-for = Uma unidade, ou várias juntas, quase toda preenchida por gaiolas que ficam inteiramente dentro dela. As casas que sobram são as casas internas (innies).
    .why = Uma unidade contém os números de 1 a 9, que somam 45. Essa é a regra do 45. Se as gaiolas dentro de um bloco somam 38, as suas casas internas somam 7.
    .gives = Se há uma só casa interna, preencha-a. Se há várias, elimine cada candidato que não permite obter a soma delas.

lesson-outies =
    .look-for = Gaiolas que cobrem uma unidade, ou várias juntas, e têm algumas casas do lado de fora. Essas são as casas externas (outies).
    .why = Uma unidade contém os números de 1 a 9, que somam 45. Essa é a regra do 45. Se as gaiolas que cobrem um bloco somam 52, as suas casas externas somam 7.
    .gives = Se há uma só casa externa, preencha-a. Se há várias, elimine cada candidato que não permite obter a soma delas.

lesson-innies-and-outies =
    .look-for = Gaiolas que quase coincidem com uma unidade, ou com várias juntas. As casas da unidade que elas não cobrem são as casas internas (innies). As casas delas fora da unidade são as casas externas (outies).
    .why = Uma unidade contém os números de 1 a 9, que somam 45. As gaiolas somam esse valor, menos as casas internas, mais as externas. Se somam 48, as casas externas valem 3 a mais do que as internas.
    .gives = Elimine cada candidato que não permite obter a diferença. Se só uma das casas está vazia, coloque o seu número.

lesson-leftovers =
    .look-for = Num sudoku irregular, algumas linhas e a mesma quantidade de regiões que quase as cobrem. Algumas casas das linhas ficam fora dessas regiões, e outras tantas casas das regiões ficam fora das linhas. Também funciona com colunas.
    .why = As linhas contêm cada número tantas vezes quanto as regiões. Tirando as casas em comum, os dois grupos que sobram devem conter os mesmos números.
    .gives = Elimine de cada grupo os números que o outro não pode conter. Um número que está num grupo deve aparecer no outro.

lesson-polarity =
    .look-for = Uma unidade com várias casas de ziguezagues (whisper). Chame de baixos os números de 1 a 4, e de altos os de 6 a 9. Conte de quantos números baixos as casas da unidade precisam, seja qual for a alternância de cada traço. Depois, conte os altos.
    .why = Num ziguezague, a diferença entre vizinhos é de 5 ou mais, portanto um é baixo e o outro é alto. Uma unidade tem apenas quatro números baixos e quatro altos.
    .gives = Se uma das alternâncias de um traço exige números demais, adote a outra. Se os quatro são necessários, elimine-os das outras casas da unidade.

lesson-least-and-greatest =
    .look-for = Uma soma longa, ou duas somas com casas na mesma unidade. Some os menores números diferentes que um lado pode conter, e os maiores que o outro lado pode conter.
    .why = Os dois lados devem ser iguais. Se duas setas têm cinco casas no mesmo bloco, essas casas somam no mínimo 1+2+3+4+5 = 15, portanto cada círculo vale no mínimo 6.
    .gives = Elimine cada candidato que tornaria o lado pequeno grande demais, ou o lado grande pequeno demais.

lesson-large-subset =
    .look-for = Cinco ou mais casas de uma unidade ou de uma gaiola que têm, em conjunto, apenas tantos candidatos quantas são as casas. Ou procure cinco ou mais números que tenham apenas essa mesma quantidade de posições numa unidade. Isso é útil em diagramas muito grandes e em gaiolas grandes.
    .why = As casas têm todas números diferentes, portanto casas e números se correspondem um a um, sem sobrar nenhum.
    .gives = Elimine esses números das casas que veem todas as posições deles. Se você partiu dos números, elimine, em vez disso, os outros candidatos das casas.

lesson-contradiction =
    .look-for = Num jogo com regras adicionais, suponha que um candidato seja verdadeiro, de preferência numa casa que tenha poucos. Continue com candidatos únicos, únicos ocultos, subconjuntos e as regras do próprio jogo. Procure um conflito: uma casa sem candidatos, um número sem posição ou uma soma impossível de obter.
    .why = Tudo o que surge pelo caminho decorre da hipótese. A solução não tem conflitos, portanto a hipótese é falsa.
    .gives = Elimine o candidato que você supôs e desfaça tudo o que decorreu dele.

lesson-nested-contradiction =
    .look-for = Num jogo com regras adicionais, suponha que um candidato seja verdadeiro e siga as consequências. Quando não der para avançar, faça uma segunda hipótese dentro da primeira. Se ela levar a um conflito, elimine o seu candidato e continue, até que a primeira hipótese também leve a um conflito.
    .why = Cada eliminação interna vale enquanto valer a primeira hipótese. Logo, o conflito final decorre apenas da primeira hipótese, e ela é falsa.
    .gives = Elimine o primeiro candidato que você supôs e desfaça tudo o que decorreu dele.

## Glossary

term-1 = r7c8
    .meaning = A casa da linha 7 e da coluna 8. As linhas são contadas a partir de cima, e as colunas, a partir da esquerda.
term-2 = bloco 9
    .meaning = O bloco do canto inferior direito. Os blocos são numerados na ordem de leitura.
term-3 = unidade
    .meaning = Uma linha, uma coluna ou um bloco. Cada unidade contém todos os números uma única vez. Uma fila é uma linha ou uma coluna.
term-4 = candidato
    .meaning = Um número que uma casa ainda pode conter. As anotações mostram os candidatos. As posições de um número são as casas que o têm como candidato.
term-5 = ver
    .meaning = Duas casas se veem se estão na mesma unidade ou se outra regra as obriga a ser diferentes. Elas não podem conter números iguais.
term-6 = ligação forte
    .meaning = Uma unidade em que um número tem só duas posições. Se uma delas não contém o número, a outra o contém.
term-7 = cadeia
    .meaning = Uma hipótese e o que decorre dela, com leitura da esquerda para a direita. r1c8=7 indica que r1c8 é 7, e r1c3<>7, que r1c3 não é 7. Uma seta significa "logo". Quando um resultado depende de vários anteriores, eles aparecem unidos por &. Os parênteses dão o motivo.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (última posição no bloco 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (última posição na linha 5)
term-8 = dificuldade
    .meaning = O quanto um passo é difícil na escala do Sudoku Explainer, de 1.0 a cerca de 12.
