### Portuguese. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## The sentence of each kind of rule

rule-arrow = A soma dos números de uma seta é igual ao número no círculo dessa seta.
rule-arrow-numbered = A soma dos números de uma seta que parte de uma forma oval é igual ao valor de { $number } algarismos dentro dela, lido a partir da esquerda ou de cima.
rule-cage = Os números de uma gaiola não se repetem e somam o valor indicado no canto.
rule-anti-knight = Casas separadas por um salto de cavalo do xadrez têm números diferentes.
rule-anti-king = Casas que se tocam por um canto têm números diferentes.
rule-entropic = Num traço com triângulos (entrópico), três casas seguidas contêm sempre um número do terço baixo, um do médio e um do alto.
rule-modular = Num traço com quadradinhos (modular), 3 números seguidos dão sempre restos diferentes na divisão por 3.
rule-modular-numbered = Num traço com quadradinhos e um { $number }, { $number } números seguidos dão sempre restos diferentes na divisão por { $number }.
rule-diagonal-up = Nenhum número se repete numa diagonal marcada.
rule-diagonal-down = Nenhum número se repete numa diagonal marcada.
rule-disjoint = Nenhum número ocupa a mesma posição em dois blocos.
rule-double-arrow = Os números de um traço com duas pontas de seta têm a mesma soma que os dos seus dois círculos.
rule-palindrome = Um traço cinzento liso (palíndromo) tem a mesma leitura a partir das duas pontas.
rule-clone = As áreas sombreadas com a mesma letra (clones) têm os mesmos números nas mesmas posições.
rule-index-column = Um número com uma seta dupla horizontal indica em que coluna da sua linha está o número da sua própria coluna.
rule-index-row = Um número com uma seta dupla vertical indica em que linha da sua coluna está o número da sua própria linha.
rule-white = A diferença entre números ligados por um ponto branco é 1.
rule-white-numbered = A diferença entre números ligados por um ponto branco com um { $number } é { $number }.
rule-black = Se dois números estão ligados por um ponto preto, um é o dobro do outro.
rule-black-numbered = Se dois números estão ligados por um ponto preto com um { $number }, um é { $number } vezes o outro.
rule-all-white = Sem ponto entre eles, a diferença entre números vizinhos na horizontal ou na vertical nunca é 1.
rule-all-white-numbered = Sem ponto entre eles, a diferença entre números vizinhos na horizontal ou na vertical nunca é { $number }.
rule-all-black = Se não há ponto entre dois números vizinhos na horizontal ou na vertical, nenhum é o dobro do outro.
rule-all-black-numbered = Se não há ponto entre dois números vizinhos na horizontal ou na vertical, nenhum é { $number } vezes o outro.
rule-marks = Uma casa com números em tamanho pequeno contém um deles.
rule-odd = Uma casa com um círculo cinzento contém um número ímpar.
rule-even = Uma casa com um quadrado cinzento contém um número par.
rule-numbered-room = Um valor num losango fora do diagrama (quarto numerado) é o número na posição X a partir dali, sendo X o primeiro número.
rule-quad = Todos os números de um círculo pequeno aparecem nas quatro casas à sua volta.
rule-between = Os números de um traço simples que liga dois círculos são maiores do que o de um círculo e menores do que o do outro.
rule-lockout = A diferença entre os números de dois losangos ligados é de 4 ou mais. Cada número do seu traço é maior do que ambos ou menor do que ambos.
rule-lockout-numbered = A diferença entre os números de dois losangos ligados com um { $number } é de { $number } ou mais. Cada número do seu traço é maior do que ambos ou menor do que ambos.
rule-region-sum = As bordas grossas dividem um traço largo tracejado (soma por regiões) em partes com a mesma soma.
rule-renban = Um traço duplo (renban) contém uma série de números consecutivos, em qualquer ordem.
rule-sandwich = Um valor sem moldura junto a uma linha ou coluna (sanduíche) é a soma dos números situados entre o seu número menor e o maior.
rule-skyscraper = Um valor num quadrado fora do diagrama (arranha-céus) conta os números visíveis dali. Cada número esconde todos os menores atrás dele.
rule-sum = Os números de um traço pontilhado somam o valor indicado e podem ser repetidos.
rule-thermo = Os números de um termômetro aumentam a partir da ponta redonda.
rule-less = Um sinal entre duas casas aponta para o número menor.
rule-whisper = Num ziguezague (whisper), a diferença entre cada número e o seguinte é de 5 ou mais.
rule-whisper-numbered = Num ziguezague com um { $number }, a diferença entre cada número e o seguinte é de { $number } ou mais.
rule-x-sum = Um valor num círculo fora do diagrama (soma X) é a soma dos primeiros X números a partir dali, sendo X o primeiro número.
rule-x = Números ligados por um X somam 10.
rule-v = Números ligados por um V somam 5.
rule-all-xv = Sem X nem V entre eles, números vizinhos na horizontal ou na vertical não somam 10 nem 5.
rule-zipper = Num traço com riscos transversais (zíper), os pares de números à mesma distância do meio têm todos a mesma soma. Um número no meio é essa soma.

## The noun of each kind of rule

noun-arrow = a seta
noun-cage = a gaiola
noun-anti-knight = um salto de cavalo
noun-anti-king = um movimento de rei
noun-entropic = o traço entrópico
noun-modular = o traço modular
noun-diagonal-up = a diagonal ascendente
noun-diagonal-down = a diagonal descendente
noun-disjoint = o grupo disjunto
noun-double-arrow = a seta de duas pontas
noun-palindrome = o palíndromo
noun-clone = o clone
noun-index-column = o indicador de coluna
noun-index-row = o indicador de linha
noun-white = o ponto branco
noun-black = o ponto preto
noun-all-white = um ponto branco ausente
noun-all-black = um ponto preto ausente
noun-marks = os números em tamanho pequeno
noun-odd = o círculo cinzento
noun-even = o quadrado cinzento
noun-numbered-room = o quarto numerado
noun-quad = a quádrupla
noun-between = o traço entre círculos
noun-lockout = o traço entre losangos
noun-region-sum = o traço de soma por regiões
noun-renban = o traço renban
noun-sandwich = o sanduíche
noun-skyscraper = a pista de arranha-céus
noun-sum = a soma
noun-thermo = o termômetro
noun-less = o sinal
noun-whisper = o ziguezague
noun-x-sum = a soma X
noun-x = o X
noun-v = o V
noun-all-xv = um X ou V ausente
noun-zipper = o zíper

## Grammar

list-and = { $first } e { $last }
list-or = { $first } ou { $last }
range = { $first } a { $last }
contractions = de o = do; de a = da; de os = dos; de as = das; em o = no; em a = na; em os = nos; em as = nas

## Places

rows = { $numbers ->
    [one] a linha { $numbers }
   *[other] as linhas { $numbers }
}
columns = { $numbers ->
    [one] a coluna { $numbers }
   *[other] as colunas { $numbers }
}
boxes = { $numbers ->
    [one] o bloco { $numbers }
   *[other] os blocos { $numbers }
}
regions-of = { $cells ->
    [one] a região de { $cells }
   *[other] as regiões de { $cells }
}
box-of = o bloco de { $cell }
diagonal-from = a diagonal que parte de { $cell }
window-at = a região sombreada em { $cell }
spelled-cell = a casa da linha { $row }, coluna { $column }
region-starting = a região que começa em { $cell }
diagonal-starting = a diagonal que começa em { $cell }

in-grid = { $lines } ({ $grid })
grid-top-left = diagrama superior esquerdo
grid-top = diagrama superior
grid-top-right = diagrama superior direito
grid-left = diagrama esquerdo
grid-centre = diagrama central
grid-right = diagrama direito
grid-bottom-left = diagrama inferior esquerdo
grid-bottom = diagrama inferior
grid-bottom-right = diagrama inferior direito

## The names of rules

the-rule = { $noun }
a-rule = { $noun }
the-rule-at = { $noun } em { $cell }
the-rule-of = { $noun } de { $cell }
the-rule-there = { $noun } que há ali
the-rule-between = { $noun } entre { $first } e { $second }
the-numbered-rule-at = { $noun } de valor { $number } em { $cell }
the-clue-left = { $noun } de valor { $number } à esquerda da linha { $line }
the-clue-right = { $noun } de valor { $number } à direita da linha { $line }
the-clue-above = { $noun } de valor { $number } acima da coluna { $line }
the-clue-below = { $noun } de valor { $number } abaixo da coluna { $line }
a-rule-beside = { $noun } ao lado de { $cell }
by-signs = { $count ->
    [one] pelo sinal, { $run }
   *[other] pelos sinais, { $run }
}
by-thermometers = { $count ->
    [one] pelo termômetro, { $run }
   *[other] pelos termômetros, { $run }
}

## Hints

look-in = Examine { $place }.
look-at = Observe { $rule }.
technique-is = Técnica: { $name }.
after-steps = { $count ->
    [one] Depois de um outro passo: { $pattern }
   *[other] Depois de outros { $count } passos: { $pattern }
}
wrong-count = { $count ->
    [one] Há um número errado.
   *[other] Há { $count } números errados.
}
wrong-place = Confira { $rows }.
wrong-entry = o { $digit } em { $cell }
wrong-entries = { $entries ->
    [one] { CAP($entries) } está errado.
   *[other] { CAP($entries) } estão errados.
}
unmarked = Uma anotação correta foi apagada.
unmarked-place = Confira as anotações em { $rows }.
unmarked-cells = Falta o número certo nas anotações de { $cells }.
solved = O jogo está resolvido.
other-geometry = O diagrama não é do mesmo tamanho ou da mesma variante que o jogo.

## What the commands add

then = Depois
more-steps = { $count ->
    [one] Depois, é preciso mais 1 passo ({ $techniques }) para preencher { $cell }.
   *[other] Depois, são precisos mais { $count } passos ({ $techniques }) para preencher { $cell }.
}
more-steps-unfinished = { $count ->
    [one] Depois vem mais 1 passo ({ $techniques }), e o limite de cálculo se esgota antes que uma casa seja preenchida.
   *[other] Depois vêm mais { $count } passos ({ $techniques }), e o limite de cálculo se esgota antes que uma casa seja preenchida.
}
summed-up = --full mostra em detalhe o que aqui está resumido.
already-full = O diagrama já está completo.
draft-solved = Os passos preenchem o diagrama, portanto o rascunho tem uma só solução.
draft-stops = { $count ->
    [one] A lógica para aqui, com 1 casa vazia.
   *[other] A lógica para aqui, com { $count } casas vazias.
}
draft-needs-more = Cada candidato restante está em alguma solução, portanto só mais pistas ou regras permitem avançar.
draft-too-deep = { $count ->
    [one] 1 candidato restante não está em nenhuma solução, mas não foi encontrado um passo que o mostre.
   *[other] { $count } candidatos restantes não estão em nenhuma solução, mas não foi encontrado um passo que o mostre.
}
solved-in = { $count ->
    [one] Resolvido em 1 passo.
   *[other] Resolvido em { $count } passos.
}
rating-is = Dificuldade { $rating } ({ $technique }).
hardest-is = Técnica mais difícil: { $technique }.

## Results

place = coloque o { $digit } em { $cell }
place-last = só resta o { $digit } para { $cell }. Coloque o { $digit } em { $cell }
remove = elimine { $clauses }
remove-clause = { $digits ->
    [one] o { $digits } de { $cells }
   *[other] os números { $digits } de { $cells }
}
keep = mantenha { $clauses }
keep-clause = { $digits ->
    [one] só o { $digits } em { $cells }
   *[other] só os números { $digits } em { $cells }
}
result = { CAP($result) }.
result-since = Como { $premises }, { $result }.
result-by-candidates = Dados os candidatos dessas casas, { $result }.

## Statements

cells-are = { $cells ->
    [one] { $cells } é { OR($digits) }
   *[other] { $cells } são { OR($digits) }
}
cells-cannot-be = { $cells ->
    [one] { $cells } não pode ser { OR($digits) }
   *[other] { $cells } não podem ser { OR($digits) }
}
cells-are-not = { $cells ->
    [one] { $cells } não é { OR($digits) }
   *[other] { $cells } não são { OR($digits) }
}
digit-is-in = o { $digit } está em { OR($cells) }

## Singles

full-house = A última casa vazia de { $unit } é { $cell }.
full-house-digit = Ali só falta o { $digit }.
hidden-single = Em { $unit }, só resta uma posição para o { $digit }.
naked-single = Só resta um candidato para { $cell }.
blocks-all = { $cells ->
    [one] O { $digit } em { $cells } bloqueia as outras casas vazias.
   *[other] Os números { $digit } em { $cells } bloqueiam as outras casas vazias.
}
blocks-some = { $cells ->
    [one] O { $digit } em { $cells } bloqueia algumas das outras casas vazias.
   *[other] Os números { $digit } em { $cells } bloqueiam algumas das outras casas vazias.
}
ruled-out-of = O { $digit } já foi eliminado de { $cells }.
units-have = { CAP($clauses) }.
its-row-has = a linha dela contém { $digits }
its-column-has = a coluna dela contém { $digits }
its-box-has = o bloco dela contém { $digits }
its-region-has = a região dela contém { $digits }
its-diagonal-has = a diagonal dela contém { $digits }
ruled-out = { $digits ->
    [one] O { $digits } já foi eliminado.
   *[other] Os números { $digits } já foram eliminados.
}
kept-out = { $digits ->
    [one] O { $digits } não pode ficar em { $cells } por causa de { $cause }.
   *[other] Os números { $digits } não podem ficar em { $cells } por causa de { $cause }.
}
move-from = { $move } a partir de { $cell }
rule-with-digit = { $rule }, que já tem esse número em { $cell }

## Locked candidates, subsets and fish

fits-only = Em { $base }, o { $digits } só cabe em { OR($cells) }.
locked = Todas essas casas estão em { $cover }, portanto ali o { $digits } não pode ficar em nenhuma outra casa.
locked-leaves = Com isso, em { $unit }, só resta { $cell } para ele.
fish = Em { $base }, o número { $digits } só cabe em { $cells }. Cada uma dessas filas precisa de um { $digits }, e juntas elas esgotam os números { $digits } de { $cover }, portanto ali ele não pode ficar em nenhuma outra casa.
hidden-subset = Em { $base }, os números { $digits } só cabem em { $cells }.
hidden-subset-clears = Eles precisam de todas essas casas, portanto nenhum outro número pode ficar nelas.
hidden-subset-leaves = Eles precisam de todas essas casas, e assim só resta { $cell } para o { $digit }.
naked-subset = Em { $base }, { $cells_marked } só podem conter, em conjunto, os números { $digits }. Essas casas precisam de todos esses números, portanto nenhuma outra casa dali pode conter um deles.
leftovers = Compare { $lines } com as regiões que têm ali a maior parte das suas casas. As duas áreas contêm os mesmos números. Logo, a parte que essas regiões não cobrem, { $inside }, contém os mesmos números que a parte delas que fica de fora, { $outside }.

## Wings

wing = O wing tem o pivô em { $pivot_marked } e as pinças em { $pincers_marked }.
wing-cases = Se o pivô é { $x }, então { $tip } é { $z }. Se é { $y }, então { $far } é { $z }.
wing-xy = Nos dois casos, uma das pinças é { $z }, portanto nenhuma casa que veja as duas pode conter esse número.
wing-xyz = Caso contrário, o próprio pivô é { $z }. Uma das três casas é { $z }, portanto nenhuma casa que veja as três pode conter esse número.
wing-singly-linked = Se { $tip } não é { $z }, é { $x }, o que tira o { $x } do pivô. Então, para { $group }, restam apenas os números { $rest }, e todos são necessários. Nos dois casos, o { $z } está em { OR($places) }, portanto nenhuma casa que veja todas essas posições pode contê-lo.
wing-doubly-linked = { $tip } é { $z } ou { $x } e tira esse número de { $group }, que passam a precisar de todos os seus outros números. Logo, o wing contém cada um dos seus números uma vez, e nenhuma casa que veja todas as posições de um número dentro dele pode conter esse número.

## Strong links

links-2 = Observe as posições do { $digit } em { $unit1 } e em { $unit2 }.
links-3 = Observe as posições do { $digit } em { $unit1 }, em { $unit2 } e em { $unit3 }.
links-4 = Observe as posições do { $digit } em { $unit1 }, em { $unit2 }, em { $unit3 } e em { $unit4 }.
link-1 = Se o { $digit } não está em { OR($from1) }, { $unit1 } o contém em { OR($to1) }.
link-2 = Então ele não está em { OR($from2) }, portanto { $unit2 } o contém em { OR($to2) }.
link-3 = Então ele não está em { OR($from3) }, portanto { $unit3 } o contém em { OR($to3) }.
link-4 = Então ele não está em { OR($from4) }, portanto { $unit4 } o contém em { OR($to4) }.
links-open = Nos dois casos, ele está em { OR($ends) }, portanto nenhuma casa que veja todas essas posições pode contê-lo.
links-ring = Isso fecha um anel. Sempre que duas dessas posições estão na mesma unidade, uma delas contém o { $digit }, portanto nenhuma outra casa dali pode contê-lo.

## Unique rectangles and loops

deadly = Os números { $pair } cabem em cada uma destas casas: { $cells_marked }. Se elas não contivessem nenhum outro, os dois poderiam trocar de lugar, e o jogo teria uma segunda solução.
deadly-one-cell = Logo, { $roof } contém outro número.
deadly-one-digit = Logo, o { $extras } está em { OR($roof) }, e não numa casa que veja todas elas.
deadly-locked = Em { $unit }, o { $digit } só cabe em { OR($roof) }, portanto a outra dessas duas casas contém um número fora do par.
deadly-naked = Logo, { OR($roof) } contém { OR($extras) } e, junto com { $others }, esgota os números { $digits } em { $unit }.
deadly-hidden = Logo, { $roof } contêm, em conjunto, no máximo um dos números { $digits }, e em { $unit } os restantes precisam de { $others }.

## The bivalue universal grave

grave = Todas as casas vazias têm dois candidatos, exceto { $cells_marked }. Sem o que há ali a mais ({ $extras }), cada número também teria só duas posições em cada unidade, e um diagrama assim nunca tem exatamente uma solução.
grave-one-cell = Logo, essa casa contém { OR($extras) }.
grave-one-digit = Logo, o { $extras } está numa delas, e não numa casa que veja todas elas.
grave-two-cells = Logo, uma delas contém um candidato extra, e a outra contém o { $digit }, que não cabe em nenhuma outra casa da unidade das duas.
grave-subset = Logo, uma delas contém um candidato extra e, junto com { $others }, esgota os números { $digits } em { $unit }.

## Aligned exclusion

aligned = Teste todas as formas de preencher { $cells_marked }, que veem, todas elas, { $seen_marked }. Alguns candidatos falham sempre: repetem um número numa unidade ou não deixam nada para { OR($seen) }.

## Chains

test-candidate = Teste o { $digit } em { $cell }.
test-both-ways = Teste as duas hipóteses para o { $digit } em { $cell }.
follow-loop = Siga um ciclo a partir do { $digit } em { $cell }.
try-candidates = Teste cada candidato de { $cases_marked }.
try-places = Teste cada posição do { $digit } em { $unit }.
chain-refutes = Isso contradiz a hipótese, portanto ela é falsa.
chain-clashes = Mas { $clash_cell } não pode ser { $clash_digit } e, ao mesmo tempo, não ser { $clash_digit }, portanto a hipótese é falsa.
loop-closes = O ciclo se fecha, portanto ou vale tudo isso, ou vale o contrário de cada passo. Um candidato que, nos dois casos, vê o seu próprio número no ciclo não pode ser verdadeiro.
both-agree = Os dois casos levam ao mesmo resultado.
all-agree = Todos os casos levam ao mesmo resultado.

if-alone = Se { $assumed }, não há mais nada a demonstrar.
if-then = Se { $assumed }, então { $results }.
so = { $earlier }, logo { $next }
if-branches = Se { $assumed }:
if-net = Se { $assumed }, uma rede de { $count } implicações mostra que { $ends }.
and-also = { $earlier }, e também que { $next }

last-candidate = último candidato
last-place = última posição em { $unit }
by-technique = por { $technique }

## Patterns under rules

confined-to-unit = Logo, ele não pode ficar em nenhuma outra casa de { $unit }.
confined = Logo, ele não pode ficar numa casa que veja todas elas.
confined-through = Logo, ele não pode ficar numa casa que veja todas elas, levando em conta { $rules }.
unit-subset = Em { $unit }, { $cells } só podem conter, em conjunto, os números { $digits }. Logo, nenhuma outra casa dali pode conter um deles.
hidden-subset-only = Logo, essas casas não contêm nenhum outro número.
group-subset = { $cells } são diferentes por causa de { $rule } e só podem conter, em conjunto, os números { $digits }. Logo, nenhum desses números pode ficar numa casa que veja todas as suas posições ali.
every-filling = Teste as formas de preencher essas casas e lembre-se de que casas que se veem devem ter números diferentes.
required = Logo, { $claim }.
however-filled = Seja qual for o preenchimento, { $claim }.
claim-cells = { $digits ->
    [one] o { $digits } deve estar em { $cells }, e nenhuma casa que veja todas essas posições pode contê-lo
   *[other] os números { $digits } devem estar em { $cells }, e nenhuma casa que veja todas essas posições pode contê-los
}
claim-places = { $places ->
    [one] { $places }. Nenhuma casa que veja todas essas posições pode contê-lo
   *[other] { $places }. Nenhuma casa que veja todas as posições de um número pode contê-lo
}
polarity = Conte os números { $digits } em { $unit }. Ao percorrer { $rules }, encontram-se números baixos e altos alternados. Logo, { $cells } contêm pelo menos { $least } desses { $count } números, e um candidato que exigisse mais do que há é impossível.

## Sums

sum-by-rules = Considerando { $rules }, { $equation }.
sum-now = Com os números já colocados, { $equation }.
sum-ways = Isso só pode ser { OR($ways) }.
total-one-cell = { CAP($rule) } tem uma única casa.
total-last-cell = { CAP($rule) } já soma { $made }, portanto a sua última casa é { $equation }.
total-ways = { CAP($rule) } só pode ser { OR($ways) }.
total-needs = { CAP($rule) } precisa de um total de { $rest } em { $cells }.
total-needs-more = { CAP($rule) } precisa de mais { $rest } em { $cells }.
total-needs-more-ways = { CAP($rule) } precisa de mais { $rest } em { $cells }, o que só pode ser { OR($ways) }.
sum-least = { $side } vale no mínimo { $total }.
sum-greatest = { $side } vale no máximo { $total }.
sum-room = Esses limites valem porque as casas de uma mesma unidade têm números diferentes. Nenhum candidato pode levar um lado além do limite do outro.

## The rule of 45

innies-total = { $units ->
    [one] { CAP($units) } soma { $whole }, e as gaiolas dentro dessa área somam { $cages }.
   *[other] { CAP($units) } somam { $whole }, e as gaiolas dentro dessa área somam { $cages }.
}
outies-total = { $units ->
    [one] { CAP($units) } soma { $whole }, e as gaiolas que cobrem essa área somam { $cages }.
   *[other] { CAP($units) } somam { $whole }, e as gaiolas que cobrem essa área somam { $cages }.
}
both-total = { $units ->
    [one] { CAP($units) } soma { $whole }. Gaiolas que somam { $cages } cobrem essa área, menos { $innies } e mais { $outies }. Logo, { $equation }.
   *[other] { CAP($units) } somam { $whole }. Gaiolas que somam { $cages } cobrem essa área, menos { $innies } e mais { $outies }. Logo, { $equation }.
}
leftover-total = { $count ->
    [one] Logo, { $cells } vale { $equation }.
   *[other] Logo, { $cells } somam { $equation }.
}
the-innies = { $cells ->
    [one] a casa interna { $cells }
   *[other] as casas internas { $cells }
}
the-outies = { $cells ->
    [one] a casa externa { $cells }
   *[other] as casas externas { $cells }
}
by-innies = { $equation }, pelas casas internas de { $units }
by-outies = { $equation }, pelas casas externas de { $units }
by-both = { $equation }, pelas casas internas e externas de { $units }

## What a clue allows

sandwich-together = O 1 e o { $top } devem ficar lado a lado.
sandwich-apart = { $most ->
    [one] Entre o 1 e o { $top } deve haver { OR($lengths) } casa.
   *[other] Entre o 1 e o { $top } deve haver { OR($lengths) } casas.
}
sandwich-apart-ways = { $most ->
    [one] Entre o 1 e o { $top } deve haver { OR($lengths) } casa, com { OR($ways) }.
   *[other] Entre o 1 e o { $top } deve haver { OR($lengths) } casas, com { OR($ways) }.
}
x-sum-first = Logo, { $cell } só pode ser { OR($digits) }.
x-sum-ways = Logo, { $cell } só pode ser { OR($digits) }, e a soma é { OR($ways) }.
skyscraper-first = Logo, o { $top } vem primeiro.
skyscraper-before = { $count ->
    [one] Logo, só o primeiro número é visível antes do { $top }.
   *[other] Logo, exatamente { $count } números são visíveis antes do { $top }.
}
skyscraper-before-places = { $count ->
    [one] Logo, só o primeiro número é visível antes do { $top }, que está em { OR($cells) }.
   *[other] Logo, exatamente { $count } números são visíveis antes do { $top }, que está em { OR($cells) }.
}
room-counts = Logo, o número em { $cell } deve indicar a posição de uma casa que possa conter o { $digit }.
room-places = Logo, { $cell } é { OR($digits) }, e o { $digit } está em { OR($cells) }.
quad-room = Logo, em { $cells } deve haver lugar para { $digits }.
between-ends = As pontas são { $cells }, portanto os números do traço devem ficar entre { $low } e { $high }.
lockout-ends = As pontas são { $cells }, e devem sobrar números fora do intervalo entre elas.

## Contradictions

clash-at-once = Se { $assumed }, então { $clash }.
clash-after-one = Se { $assumed }, então { $result }. Mas, nesse caso, { $clash }.
clash-summary = Se { $assumed }, seguem-se mais { $count } resultados e, por fim, { $clash }.
clash-list = Se { $assumed }, cada um destes resultados decorre dos anteriores:
clash-list-end = Mas, nesse caso, { $clash }.

no-candidate = { $cell } fica sem candidatos ({ $cause })
both-are = { $first } e { $second } são ambas { $digit }
no-place = o { $digit } fica sem posição em { $unit }
no-candidates-make = nenhuma combinação de candidatos satisfaz { $sum }
cannot-be-made = não é possível completar { $rule }
no-digits-fit = nenhuma combinação de números satisfaz { $rule }

by-pattern = por um padrão
by-contradiction = por contradição
its-last-candidate = seu último candidato
its-last-place = sua última posição em { $unit }
places-of = { $digits ->
    [one] as posições do { $digits } em { $unit }
   *[other] as posições dos números { $digits } em { $unit }
}
subset-in = o subconjunto nu { $cells } em { $unit }
subset-of = o subconjunto nu { $cells } de { $rule }
needed-for = necessário para { $rule }
cause-after = { $cause }, depois de considerar { $rule }

## Techniques

technique-full-house = última casa livre
    .summary = A última casa vazia de uma unidade.
technique-hidden-single = único oculto
    .summary = Um número tem uma só posição numa unidade.
technique-direct-pointing = candidatos apontadores diretos
    .summary = Um bloco restringe um número a uma fila, o que deixa um único oculto.
technique-direct-claiming = redução linha-bloco direta
    .summary = Uma fila restringe um número a um bloco, o que deixa um único oculto.
technique-direct-hidden-pair = par oculto direto
    .summary = Dois números ocupam duas casas de uma unidade, o que deixa um único oculto.
technique-naked-single = candidato único
    .summary = Uma casa tem um só candidato.
technique-direct-hidden-triple = trio oculto direto
    .summary = Três números ocupam três casas de uma unidade, o que deixa um único oculto.
technique-pointing = candidatos apontadores
    .summary = As posições de um número num bloco estão todas na mesma fila.
technique-claiming = redução linha-bloco
    .summary = As posições de um número numa fila estão todas no mesmo bloco.
technique-naked-pair = par nu
    .summary = Duas casas de uma unidade têm, em conjunto, dois candidatos.
technique-x-wing = X-Wing
    .summary = As posições de um número em duas linhas estão em duas colunas, ou vice-versa.
technique-hidden-pair = par oculto
    .summary = Dois números de uma unidade têm, em conjunto, duas posições.
technique-naked-triple = trio nu
    .summary = Três casas de uma unidade têm, em conjunto, três candidatos.
technique-swordfish = Swordfish
    .summary = As posições de um número em três linhas estão em três colunas, ou vice-versa.
technique-hidden-triple = trio oculto
    .summary = Três números de uma unidade têm, em conjunto, três posições.
technique-skyscraper = Skyscraper
    .summary = Duas ligações fortes encadeadas, em filas paralelas.
technique-kite = Two-String Kite
    .summary = Duas ligações fortes encadeadas, em filas que se cruzam.
technique-turbot-fish = Turbot Fish
    .summary = Duas ligações fortes encadeadas, pelo menos uma delas num bloco.
technique-grouped-strong-links = ligações fortes agrupadas
    .summary = Duas ligações fortes encadeadas, com um grupo de casas numa ponta.
technique-xy-wing = XY-Wing
    .summary = Três casas com dois candidatos cada uma forçam um número a ficar numa de duas casas.
technique-xyz-wing = XYZ-Wing
    .summary = Um número deve estar numa casa de três candidatos ou numa de duas casas que ela vê.
technique-unique-rectangle = retângulo único
    .summary = Quatro casas não podem ficar só com dois números que poderiam trocar de lugar.
technique-unique-loop = ciclo único
    .summary = Um ciclo de seis ou mais casas não pode ficar só com dois números que poderiam trocar de lugar.
technique-naked-quad = quarteto nu
    .summary = Quatro casas de uma unidade têm, em conjunto, quatro candidatos.
technique-jellyfish = Jellyfish
    .summary = As posições de um número em quatro linhas estão em quatro colunas, ou vice-versa.
technique-hidden-quad = quarteto oculto
    .summary = Quatro números de uma unidade têm, em conjunto, quatro posições.
technique-three-strong-links = três ligações fortes
    .summary = Três ligações fortes encadeadas de um mesmo número.
technique-wxyz-wing = WXYZ-Wing
    .summary = Quatro casas dividem quatro candidatos, e certo número deve estar numa delas.
technique-bug = BUG (bivalue universal grave)
    .summary = O diagrama não pode ficar com dois candidatos em todas as casas vazias.
technique-four-strong-links = quatro ligações fortes
    .summary = Quatro ligações fortes encadeadas de um mesmo número.
technique-vwxyz-wing = VWXYZ-Wing
    .summary = Cinco casas dividem cinco candidatos, e certo número deve estar numa delas.
technique-aligned-pair-exclusion = exclusão por par alinhado
    .summary = Um candidato não entra em nenhuma forma válida de preencher duas casas.
technique-uvwxyz-wing = UVWXYZ-Wing
    .summary = Seis casas dividem seis candidatos, e certo número deve estar numa delas.
technique-x-cycle = ciclo X
    .summary = Um ciclo de implicações com um só número.
technique-y-cycle = ciclo Y
    .summary = Um ciclo de implicações que passa por casas com dois candidatos.
technique-x-chain = cadeia X
    .summary = Uma cadeia com um só número leva de um candidato à sua própria negação.
technique-mixed-cycle = ciclo misto
    .summary = Um ciclo de implicações que passa tanto por casas como por unidades.
technique-forcing-chain = cadeia forçada
    .summary = Uma cadeia que passa por casas e unidades mostra que um candidato elimina a si mesmo.
technique-tuvwxyz-wing = TUVWXYZ-Wing
    .summary = Sete casas dividem sete candidatos, e certo número deve estar numa delas.
technique-aligned-triple-exclusion = exclusão por trio alinhado
    .summary = Um candidato não entra em nenhuma forma válida de preencher três casas.
technique-nishio = Nishio
    .summary = Supor um número leva a uma contradição entre as posições desse número.
technique-cell-chains = cadeias forçadas de casa
    .summary = Todos os candidatos de uma casa levam ao mesmo resultado.
technique-unit-chains = cadeias forçadas de unidade
    .summary = Todas as posições de um número numa unidade levam ao mesmo resultado.
technique-dynamic-chains = cadeias forçadas dinâmicas
    .summary = Cadeias ramificadas, que aproveitam as suas próprias eliminações.
technique-dynamic-chains-plus = cadeias forçadas dinâmicas com padrões
    .summary = Cadeias ramificadas que incluem candidatos bloqueados, pares e X-Wings.
technique-nested-chains = cadeias forçadas aninhadas
    .summary = Cadeias ramificadas que incluem outras cadeias.
technique-last-of-sum = última casa de uma soma
    .summary = A última casa vazia de uma gaiola, de uma seta ou de outra soma.
technique-related-pair = vizinhos compatíveis
    .summary = Um ponto, um sinal ou a falta deles limita uma casa em função da vizinha.
technique-related-line = limites de um traço
    .summary = Um termômetro, outro traço ou uma sequência de sinais limita as suas casas.
technique-cage-combination = combinações de gaiola
    .summary = Só alguns conjuntos de números dão o total de uma gaiola.
technique-sum-limit = limites de uma soma
    .summary = Só alguns candidatos completam uma seta ou uma soma cujos números podem se repetir.
technique-clue-limit = limites de uma pista
    .summary = Só alguns candidatos satisfazem uma pista como um sanduíche ou uma quádrupla.
technique-common-peer = vizinha comum
    .summary = Uma casa vê todas as posições de um número numa unidade.
technique-required-digit = número obrigatório
    .summary = Uma casa vê todas as posições de um número que uma soma ou um traço deve conter.
technique-innies = regra do { $total }, com casas internas
    .summary = Unidades inteiras, menos as gaiolas dentro delas, deixam casas de soma conhecida.
technique-outies = regra do { $total }, com casas externas
    .summary = Gaiolas cobrem algumas unidades, e as casas que ficam de fora têm soma conhecida.
technique-innies-and-outies = regra do { $total }, com casas internas e externas
    .summary = A diferença entre algumas casas internas e algumas externas é conhecida.
technique-leftovers = lei das sobras
    .summary = O que as regiões não cobrem de algumas filas é igual ao que elas têm fora dessas filas.
technique-polarity = polaridade do ziguezague
    .summary = Números baixos e altos se alternam num ziguezague, e uma unidade tem poucos de cada tipo.
technique-least-and-greatest = mínimo e máximo de uma soma
    .summary = O mínimo possível de um lado de uma soma é quase o máximo possível do outro.
technique-large-subset = subconjunto grande
    .summary = Um subconjunto nu ou oculto de cinco casas ou mais.
technique-contradiction = contradição
    .summary = Um candidato leva, pelas regras, a um conflito.
technique-nested-contradiction = contradição aninhada
    .summary = Um candidato leva a um conflito, com outras contradições pelo caminho.
