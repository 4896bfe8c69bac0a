### French. Translated by a language model, and not checked by a native speaker. The English file has the notes.

## What `ninefold techniques` adds

heading-techniques = Techniques, chacune avec sa cote minimale
heading-ruled = Pour les sudokus irréguliers, les killers et les autres règles, où le nombre ne sert qu’à ordonner les étapes
heading-notation = Notation
heading-example = Exemple
label-look-for = À chercher :
label-why = Pourquoi :
label-gives = Ensuite :
rated = cote { $rating }
rated-from = cote à partir de { $rating }
to-practise = Pour vous entraîner : { $command }
for-lesson = Pour une leçon avec un exemple : { $command }
for-notation = Pour la notation : { $command }

## What to look for, why it is true, and what it gives

lesson-full-house =
    .look-for = Une ligne, une colonne ou un bloc qui n’a plus qu’une case vide.
    .why = Une unité contient chaque chiffre une fois, et il n’en manque qu’un dans celle-ci.
    .gives = Placez le chiffre manquant dans la case vide.

lesson-hidden-single =
    .look-for = Choisissez un chiffre, et une unité où il manque. Barrez chaque case vide de l’unité qui voit ce chiffre déjà placé. Regardez s’il ne reste qu’une case.
    .why = L’unité doit contenir le chiffre quelque part, et toutes les autres cases sont exclues.
    .gives = Placez le chiffre dans cette case, même si d’autres chiffres pourraient aussi y aller.

lesson-direct-pointing =
    .look-for = Un bloc où toutes les places d’un chiffre sont sur une même rangée. Barrez le reste de cette rangée. Cherchez un autre bloc où il ne reste alors qu’une place pour ce chiffre.
    .why = Le premier bloc doit contenir le chiffre, c’est donc là que la rangée le reçoit. Elle ne peut pas le contenir deux fois.
    .gives = Placez le chiffre à sa dernière place dans l’autre bloc. Aucune annotation n’est nécessaire.

lesson-direct-claiming =
    .look-for = Une rangée où toutes les places d’un chiffre sont dans un même bloc. Barrez le reste de ce bloc. Cherchez une rangée parallèle où il ne reste alors qu’une place pour ce chiffre.
    .why = La première rangée doit contenir le chiffre, c’est donc là que le bloc le reçoit. Il ne peut pas le contenir deux fois.
    .gives = Placez le chiffre à sa dernière place dans l’autre rangée. Dans une grille classique, une étape plus facile permet toujours de trouver aussi ce chiffre.

lesson-direct-hidden-pair =
    .look-for = Deux chiffres qui ne peuvent aller que dans deux cases d’une unité. Considérez ces cases comme prises. Cherchez un autre chiffre qui n’a alors plus qu’une place dans l’unité.
    .why = Les deux chiffres ont besoin de ces deux cases, donc aucun autre chiffre ne peut y aller.
    .gives = Placez l’autre chiffre à sa dernière place. Aucune annotation n’est nécessaire.

lesson-naked-single =
    .look-for = Une case où tous les chiffres sauf un sont exclus, par sa ligne, sa colonne, son bloc ou des étapes précédentes.
    .why = La case doit contenir un chiffre, et il n’en reste qu’un.
    .gives = Placez ce chiffre dans la case.

lesson-direct-hidden-triple =
    .look-for = Trois chiffres qui ne peuvent aller que dans trois cases d’une unité. Considérez ces cases comme prises. Cherchez un autre chiffre qui n’a alors plus qu’une place dans l’unité.
    .why = Les trois chiffres ont besoin de ces trois cases, donc aucun autre chiffre ne peut y aller.
    .gives = Placez l’autre chiffre à sa dernière place.

lesson-pointing =
    .look-for = Un bloc où toutes les places d’un chiffre sont sur une même ligne, ou sur une même colonne.
    .why = Le bloc doit contenir le chiffre, donc cette rangée le reçoit à l’intérieur du bloc. Elle ne peut pas le contenir deux fois.
    .gives = Retirez le chiffre des cases de la rangée situées hors du bloc.

lesson-claiming =
    .look-for = Une ligne ou une colonne où toutes les places d’un chiffre sont dans un même bloc.
    .why = La rangée doit contenir le chiffre, donc ce bloc le reçoit sur la rangée. Il ne peut pas le contenir deux fois.
    .gives = Retirez le chiffre des cases du bloc qui ne sont pas sur la rangée.

lesson-naked-pair =
    .look-for = Deux cases d’une unité qui n’ont chacune que deux candidats, les mêmes, par exemple 3 et 7.
    .why = Si une case vaut 3, l’autre vaut 7, et inversement. Dans les deux cas, ces deux cases épuisent les deux chiffres.
    .gives = Retirez les deux chiffres des autres cases de l’unité.

lesson-x-wing =
    .look-for = Deux lignes où un chiffre ne peut aller que dans deux colonnes. Ses quatre places sont les coins d’un rectangle. Lignes et colonnes peuvent échanger leurs rôles.
    .why = Chaque ligne a besoin du chiffre, et les deux ne peuvent pas l’avoir dans la même colonne. Le chiffre occupe donc deux coins opposés, et c’est là que les deux colonnes le reçoivent.
    .gives = Retirez le chiffre des autres cases des deux colonnes.

lesson-hidden-pair =
    .look-for = Deux chiffres qui ne peuvent aller que dans deux cases d’une unité. Les autres candidats de ces cases masquent le motif.
    .why = L’unité doit contenir chacun des deux chiffres, et chacun a besoin de sa propre case. Cela remplit les deux cases.
    .gives = Retirez tous les autres candidats des deux cases.

lesson-naked-triple =
    .look-for = Trois cases d’une unité dont les candidats, pris ensemble, se limitent à trois chiffres. Une case n’a pas besoin de les avoir tous : 12, 23 et 13 conviennent.
    .why = Il faut trois chiffres différents à ces trois cases, donc elles les épuisent tous.
    .gives = Retirez les trois chiffres des autres cases de l’unité.

lesson-swordfish =
    .look-for = Trois lignes où toutes les places d’un chiffre tiennent dans trois colonnes. Une ligne n’a pas besoin d’utiliser les trois. Lignes et colonnes peuvent échanger leurs rôles.
    .why = Chaque ligne a besoin du chiffre, et deux lignes ne peuvent pas l’avoir dans la même colonne. Chacune des trois colonnes reçoit donc le chiffre dans l’une de ces lignes.
    .gives = Retirez le chiffre des autres cases des trois colonnes.

lesson-hidden-triple =
    .look-for = Trois chiffres qui ne peuvent aller que dans trois cases d’une unité. Les autres candidats de ces cases masquent le motif. Un chiffre n’a pas besoin d’être possible dans les trois.
    .why = L’unité doit contenir chacun des trois chiffres, et chacun a besoin de sa propre case. Cela remplit les trois cases.
    .gives = Retirez tous les autres candidats des trois cases.

lesson-skyscraper =
    .look-for = Deux rangées parallèles dans chacune desquelles un chiffre n’a que deux places. Chaque rangée est un lien fort, et les places en sont les extrémités. Une extrémité de chacune se trouve sur une même rangée perpendiculaire, si bien que ces deux-là se voient.
    .why = Les deux extrémités qui se voient ne peuvent pas contenir toutes deux le chiffre. Si l’une ne l’a pas, il est à l’extrémité opposée de son lien. Au moins une des deux extrémités opposées contient donc le chiffre.
    .gives = Retirez le chiffre de toute case qui voit les deux extrémités opposées.

lesson-kite =
    .look-for = Une ligne et une colonne dans chacune desquelles un chiffre n’a que deux places. Chaque rangée est un lien fort, et les places en sont les extrémités. Une extrémité de chacune se trouve dans un même bloc, si bien que ces deux-là se voient.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-turbot-fish =
    .look-for = Un bloc et une autre unité dans chacun desquels un chiffre n’a que deux places. Chaque unité est un lien fort, et les places en sont les extrémités. Une extrémité d’un lien voit une extrémité de l’autre.
    .why = { lesson-skyscraper.why }
    .gives = { lesson-skyscraper.gives }

lesson-grouped-strong-links =
    .look-for = Deux unités où les places d’un chiffre se répartissent en deux parties, appelées extrémités. Une extrémité peut être un groupe de cases qui partagent un bloc et une rangée. Une extrémité d’une unité voit en entier une extrémité de l’autre.
    .why = Chaque unité contient le chiffre à l’une de ses extrémités. Les deux extrémités qui se voient ne peuvent pas le contenir toutes deux. Au moins une des deux extrémités opposées le contient donc.
    .gives = Retirez le chiffre de toute case qui voit toutes les cases des deux extrémités opposées.

lesson-xy-wing =
    .look-for = Une case à deux candidats, disons 1 et 2, appelée le pivot. Elle voit deux cases appelées les pinces. Une pince n’a que 1 et 3, et l’autre que 2 et 3.
    .why = Si le pivot vaut 1, la première pince vaut 3. S’il vaut 2, la seconde pince vaut 3. Dans les deux cas, une pince vaut 3.
    .gives = Retirez le chiffre commun aux pinces, ici le 3, de toute case qui voit les deux pinces.

lesson-xyz-wing =
    .look-for = Une case à trois candidats, disons 1, 2 et 3, appelée le pivot. Elle voit deux cases appelées les pinces. Une pince n’a que 1 et 3, et l’autre que 2 et 3.
    .why = Si le pivot vaut 1, la première pince vaut 3. S’il vaut 2, la seconde pince vaut 3. Sinon, le pivot vaut lui-même 3.
    .gives = Retirez le chiffre commun aux trois cases, ici le 3, de toute case qui les voit toutes les trois.

lesson-unique-rectangle =
    .look-for = Quatre cases vides aux coins d’un rectangle, dans deux blocs seulement, qui ont toutes en commun deux candidats, disons 1 et 2. Seuls quelques coins ont des candidats supplémentaires.
    .why = Si les coins ne contenaient que 1 et 2, on pourrait échanger les deux chiffres, et la grille aurait deux solutions. Une grille correcte n’en a qu’une. Un des coins contient donc un chiffre supplémentaire.
    .gives = Si un seul coin a des candidats supplémentaires, retirez-en le 1 et le 2. Si plusieurs en ont, retirez tout candidat qui ne laisserait de candidat supplémentaire à aucun d’eux.

lesson-unique-loop =
    .look-for = Une boucle de six cases vides ou plus, qui ont toutes en commun deux candidats, disons 1 et 2. Chaque unité que touche la boucle contient exactement deux de ses cases. Seules quelques cases ont des candidats supplémentaires.
    .why = Si la boucle ne contenait que 1 et 2, on pourrait échanger les deux chiffres, et la grille aurait deux solutions. Une grille correcte n’en a qu’une. Une case de la boucle contient donc un chiffre supplémentaire.
    .gives = Si une seule case a des candidats supplémentaires, retirez-en le 1 et le 2. Si plusieurs en ont, retirez tout candidat qui ne laisserait de candidat supplémentaire à aucune d’elles.

lesson-naked-quad =
    .look-for = Quatre cases d’une unité dont les candidats, pris ensemble, se limitent à quatre chiffres. Une case n’a pas besoin de les avoir tous : 12, 23, 34 et 124 conviennent.
    .why = Il faut quatre chiffres différents à ces quatre cases, donc elles les épuisent tous.
    .gives = Retirez les quatre chiffres des autres cases de l’unité.

lesson-jellyfish =
    .look-for = Quatre lignes où toutes les places d’un chiffre tiennent dans quatre colonnes. Une ligne n’a pas besoin d’utiliser les quatre. Lignes et colonnes peuvent échanger leurs rôles.
    .why = Chaque ligne a besoin du chiffre, et deux lignes ne peuvent pas l’avoir dans la même colonne. Chacune des quatre colonnes reçoit donc le chiffre dans l’une de ces lignes.
    .gives = Retirez le chiffre des autres cases des quatre colonnes.

lesson-hidden-quad =
    .look-for = Quatre chiffres qui ne peuvent aller que dans quatre cases d’une unité. Les autres candidats de ces cases masquent le motif. Un chiffre n’a pas besoin d’être possible dans les quatre.
    .why = L’unité doit contenir chacun des quatre chiffres, et chacun a besoin de sa propre case. Cela remplit les quatre cases.
    .gives = Retirez tous les autres candidats des quatre cases.

lesson-three-strong-links =
    .look-for = Trois unités où un chiffre n’a que deux places, ou deux groupes de places. Chaque unité est un lien fort, et les places en sont les extrémités. Mettez-les bout à bout, de sorte que la fin de chaque lien voie le début du suivant.
    .why = Supposez que le chiffre ne soit pas au début du premier lien. Il est alors à la fin de ce lien, donc pas au début du suivant, et ainsi de suite. Le chiffre est donc tout au début ou tout à la fin.
    .gives = Retirez le chiffre de toute case qui voit ces deux extrémités. Si elles se voient, les liens forment une boucle, et le chiffre disparaît aussi des cases qui voient les deux côtés d’une jonction.

lesson-wxyz-wing =
    .look-for = Trois cases d’une même unité qui se partagent quatre chiffres. Hors de l’unité, trouvez une case qui n’a pour candidats que deux de ces chiffres, disons 1 et 2. Elle doit voir toutes celles des trois cases qui peuvent valoir 1.
    .why = Si la case externe ne vaut pas 2, elle vaut 1. Les trois cases perdent alors le 1 et n’ont plus que trois chiffres : il les leur faut tous, y compris le 2. Dans les deux cas, l’une des quatre cases vaut 2.
    .gives = Retirez ce chiffre, ici le 2, de toute case qui voit toutes ses places parmi les quatre. Si la case externe voit aussi tous les 2, cela vaut pour chacun des quatre chiffres.

lesson-bug =
    .look-for = Une grille où toutes les cases vides ont deux candidats, sauf une ou quelques-unes qui en ont davantage. Dans celles-ci, trouvez le candidat en trop : le chiffre qui a trois places dans la ligne, la colonne et le bloc. BUG est le sigle de l’anglais Bivalue Universal Grave.
    .why = Sans les candidats en trop, chaque case aurait deux candidats, et chaque chiffre deux places par unité. À partir de toute solution d’une telle grille, on en obtient une seconde en prenant l’autre candidat dans chaque case. Une grille correcte n’en a qu’une, donc l’un des candidats en trop est vrai.
    .gives = Si une seule case a un candidat en trop, retirez ses autres candidats. Si plusieurs en ont, retirez tout candidat qui exclurait tous les candidats en trop.

lesson-four-strong-links =
    .look-for = Quatre unités où un chiffre n’a que deux places, ou deux groupes de places. Chaque unité est un lien fort, et les places en sont les extrémités. Mettez-les bout à bout, de sorte que la fin de chaque lien voie le début du suivant.
    .why = { lesson-three-strong-links.why }
    .gives = { lesson-three-strong-links.gives }

lesson-vwxyz-wing =
    .look-for = Quatre cases d’une même unité qui se partagent cinq chiffres. Hors de l’unité, trouvez une case qui n’a pour candidats que deux de ces chiffres, disons 1 et 2. Elle doit voir toutes celles des quatre cases qui peuvent valoir 1.
    .why = Si la case externe ne vaut pas 2, elle vaut 1. Les quatre cases perdent alors le 1 et n’ont plus que quatre chiffres : il les leur faut tous, y compris le 2. Dans les deux cas, l’une des cinq cases vaut 2.
    .gives = Retirez ce chiffre, ici le 2, de toute case qui voit toutes ses places parmi les cinq. Si la case externe voit aussi tous les 2, cela vaut pour chacun des cinq chiffres.

lesson-aligned-pair-exclusion =
    .look-for = Deux cases qui voient l’une et l’autre certaines cases à deux candidats. Dressez la liste de toutes les façons de remplir ces deux cases.
    .why = Une façon est impossible si elle répète un chiffre dans une unité. Elle l’est aussi si elle utilise les deux candidats d’une case qui voit les deux autres, car il ne resterait rien à cette case.
    .gives = Retirez des deux cases chaque candidat qui ne figure que dans des façons impossibles.

lesson-uvwxyz-wing =
    .look-for = Cinq cases d’une même unité qui se partagent six chiffres. Hors de l’unité, trouvez une case qui n’a pour candidats que deux de ces chiffres, disons 1 et 2. Elle doit voir toutes celles des cinq cases qui peuvent valoir 1.
    .why = Si la case externe ne vaut pas 2, elle vaut 1. Les cinq cases perdent alors le 1 et n’ont plus que cinq chiffres : il les leur faut tous, y compris le 2. Dans les deux cas, l’une des six cases vaut 2.
    .gives = Retirez ce chiffre, ici le 2, de toute case qui voit toutes ses places parmi les six. Si la case externe voit aussi tous les 2, cela vaut pour chacun des six chiffres.

lesson-x-cycle =
    .look-for = Supposez qu’une case contient un chiffre. Une case qu’elle voit ne le contient alors pas. S’il ne reste ainsi qu’une place dans une unité, le chiffre y va. Continuez avec ce seul chiffre, jusqu’à revenir à la première case et constater qu’elle le contient.
    .why = Le long de la boucle, le vrai et le faux alternent. Si le premier candidat est au contraire faux, la boucle se parcourt à l’envers et chaque affirmation s’inverse. De deux candidats voisins sur la boucle, un et un seul est donc vrai.
    .gives = Retirez le chiffre de chaque case hors de la boucle qui voit deux cases voisines sur celle-ci.

lesson-y-cycle =
    .look-for = Une boucle de cases à deux candidats, où chaque case voit la suivante. Supposez un chiffre dans l’une d’elles. La suivante perd ce chiffre et prend son autre candidat, et ainsi de suite, jusqu’à imposer à la première case le chiffre que vous avez supposé.
    .why = Si la première case prend son autre chiffre, toute la boucle est forcée dans l’autre sens. Dans les deux cas, le chiffre qui relie deux cases voisines est dans l’une d’elles.
    .gives = Retirez ce chiffre de toute autre case qui voit les deux voisines.

lesson-x-chain =
    .look-for = Supposez qu’une case contient un chiffre. Une case qu’elle voit ne le contient alors pas. S’il ne reste ainsi qu’une place dans une unité, le chiffre y va. Continuez avec ce seul chiffre, jusqu’à ce qu’il arrive dans une case qui voit la première.
    .why = Deux cases qui se voient ne peuvent pas contenir toutes deux le chiffre. L’hypothèse est donc fausse.
    .gives = Retirez le chiffre de la première case.

lesson-mixed-cycle =
    .look-for = Supposez un candidat vrai, et trouvez-en un autre qu’il exclut. S’il ne reste ainsi qu’un candidat à une case, ou qu’une place à un chiffre dans une unité, ce candidat-là est vrai. Continuez jusqu’à revenir au premier candidat et constater qu’il est vrai.
    .why = { lesson-x-cycle.why }
    .gives = Retirez un chiffre de chaque case hors de la boucle qui voit deux candidats voisins portant ce chiffre.

lesson-forcing-chain =
    .look-for = Supposez un candidat vrai, et trouvez-en un autre qu’il exclut. S’il ne reste ainsi qu’un candidat à une case, ou qu’une place à un chiffre dans une unité, ce candidat-là est vrai. Continuez sans bifurquer, jusqu’à ce que le premier candidat soit exclu. Dans une grille à règles supplémentaires, un point, un trait ou une cage peut aussi fournir un maillon.
    .why = Chaque maillon découle du précédent. Un candidat qui s’exclurait lui-même ne peut pas être vrai.
    .gives = Retirez le candidat que vous avez supposé vrai.

lesson-tuvwxyz-wing =
    .look-for = Six cases d’une même unité qui se partagent sept chiffres. Hors de l’unité, trouvez une case qui n’a pour candidats que deux de ces chiffres, disons 1 et 2. Elle doit voir toutes celles des six cases qui peuvent valoir 1.
    .why = Si la case externe ne vaut pas 2, elle vaut 1. Les six cases perdent alors le 1 et n’ont plus que six chiffres : il les leur faut tous, y compris le 2. Dans les deux cas, l’une des sept cases vaut 2.
    .gives = Retirez ce chiffre, ici le 2, de toute case qui voit toutes ses places parmi les sept. Si la case externe voit aussi tous les 2, cela vaut pour chacun des sept chiffres.

lesson-aligned-triple-exclusion =
    .look-for = Trois cases qui voient toutes certaines cases à deux ou trois candidats. Dressez la liste de toutes les façons de remplir ces trois cases.
    .why = Une façon est impossible si elle répète un chiffre dans une unité. Elle l’est aussi si elle utilise tous les candidats d’une case qui voit les trois autres, car il ne resterait rien à cette case.
    .gives = Retirez des trois cases chaque candidat qui ne figure que dans des façons impossibles.

lesson-nishio =
    .look-for = Supposez qu’une case contient un chiffre, et ne regardez que ce chiffre. Barrez les places que voit cette case. Chaque fois qu’il ne reste qu’une place dans une unité, mettez-y le chiffre et barrez de nouveau. Cherchez une impasse, par exemple une unité où il ne reste aucune place.
    .why = Chaque unité doit contenir le chiffre une fois et une seule. Une hypothèse qui rend cela impossible est fausse.
    .gives = Retirez le chiffre de la première case. Si vous aviez au contraire supposé qu’elle ne le contient pas, placez-le dans cette case.

lesson-cell-chains =
    .look-for = Une case qui a peu de candidats. Supposez chacun vrai à tour de rôle, et suivez la chaîne de ses conséquences forcées. Cherchez un résultat auquel aboutissent toutes les chaînes. Dans une grille à règles supplémentaires, un point, un trait ou une cage peut aussi fournir un maillon.
    .why = La case doit contenir l’un de ses candidats. Quel qu’il soit, le résultat en découle.
    .gives = Placez ou retirez ce sur quoi les chaînes s’accordent. La première case peut rester indéterminée.

lesson-unit-chains =
    .look-for = Un chiffre qui a peu de places dans une unité. Supposez-le à chaque place à tour de rôle, et suivez la chaîne des conséquences forcées. Cherchez un résultat auquel aboutissent toutes les chaînes. Dans une grille à règles supplémentaires, un point, un trait ou une cage peut aussi fournir un maillon.
    .why = L’unité doit contenir le chiffre à l’une de ces places. Quelle qu’elle soit, le résultat en découle.
    .gives = Placez ou retirez ce sur quoi les chaînes s’accordent. La place du premier chiffre peut rester indéterminée.

lesson-dynamic-chains =
    .look-for = Supposez qu’un candidat est vrai, ou qu’il est faux. Suivez les singletons qui en résultent, et retenez chaque candidat éliminé en chemin. Un résultat peut en demander plusieurs autres obtenus avant lui, si bien que la chaîne se ramifie en réseau.
    .why = Tout ce qui est obtenu en chemin découle de l’hypothèse. Une hypothèse qui mène à une impasse est donc fausse. Et si un ensemble d’hypothèses couvre tous les cas, un résultat auquel elles aboutissent toutes est vrai.
    .gives = Retenez le contraire d’une hypothèse qui mène à une impasse, ou le résultat commun à tous les cas.

lesson-dynamic-chains-plus =
    .look-for = Supposez qu’un candidat est vrai, ou qu’il est faux. Suivez les singletons qui en résultent, et retenez chaque candidat éliminé en chemin. Quand il n’y a plus de singletons, continuez avec les candidats pointants, les réductions rangée-bloc, les paires et les X-Wings.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-nested-chains =
    .look-for = Supposez qu’un candidat est vrai, ou qu’il est faux, et suivez ce qui en résulte. Quand vous n’avancez plus, faites une seconde hypothèse à l’intérieur de la première, et éliminez un candidat par une chaîne à part. Puis continuez. Seules les grilles les plus difficiles de toutes l’exigent.
    .why = { lesson-dynamic-chains.why }
    .gives = { lesson-dynamic-chains.gives }

lesson-last-of-sum =
    .look-for = Une somme qui n’a plus qu’une case vide. Dans un killer, une cage est un groupe de cases entouré, dont les chiffres sont différents et ont pour somme le total indiqué.
    .why = Un seul chiffre donne la bonne somme. Si une cage de 12 contient déjà 3 et 4, sa dernière case vaut 5.
    .gives = Placez ce chiffre dans la case vide.

lesson-related-pair =
    .look-for = Deux cases voisines liées par une règle. Un point blanc signifie que leurs chiffres diffèrent de 1, et un point noir que l’un est le double de l’autre. Un X indique une somme de 10, un V une somme de 5, et un signe pointe vers le plus petit chiffre. Quand toutes ces marques sont indiquées, leur absence est aussi une règle.
    .why = Un candidat a besoin, dans l’autre case, d’un partenaire qui respecte la règle. À côté d’un point noir, le 5, le 7 et le 9 n’en ont jamais.
    .gives = Retirez chaque candidat qui n’a pas de partenaire.

lesson-related-line =
    .look-for = Un trait soumis à une règle. Les chiffres d’un thermomètre augmentent à partir de son réservoir. Un trait renban porte une suite de chiffres consécutifs, dans n’importe quel ordre. Sur une ligne de murmures, deux chiffres voisins diffèrent d’au moins 5. Un palindrome se lit de la même façon dans les deux sens.
    .why = Chaque case doit laisser de la marge au reste du trait. La troisième case d’un thermomètre est précédée de deux chiffres plus petits, donc elle vaut au moins 3. De plus, les cases du trait qui se voient doivent avoir des chiffres différents.
    .gives = Retirez chaque candidat avec lequel le trait ne peut pas être complété.

lesson-cage-combination =
    .look-for = Une cage, c’est-à-dire un groupe de cases entouré, dont les chiffres sont différents et ont pour somme le total indiqué. Dressez la liste des combinaisons de chiffres qui donnent ce total et s’accordent avec les candidats. Les totaux très bas et très élevés en ont le moins.
    .why = La cage doit contenir l’une de ces combinaisons. Deux cases qui totalisent 17 ne peuvent valoir que 8 et 9.
    .gives = Retirez des cases de la cage chaque candidat qu’aucune combinaison ne peut y utiliser.

lesson-sum-limit =
    .look-for = Une flèche, dont les chiffres ont pour somme celui de son cercle, ou une autre somme dont les chiffres peuvent se répéter. Calculez le minimum et le maximum de chaque partie.
    .why = Les deux côtés doivent être égaux. Une flèche de trois cases sur une même ligne vaut au moins 1+2+3, donc son cercle vaut au moins 6.
    .gives = Retirez chaque candidat avec lequel la somme est irréalisable.

lesson-clue-limit =
    .look-for = Un indice qui porte sur plusieurs cases à la fois, comme un sandwich, qui est la somme des chiffres placés entre le 1 et le 9 d’une ligne. Dressez la liste des façons dont ses cases peuvent encore être remplies.
    .why = L’une de ces façons est la bonne. Un sandwich de 35 demande tous les chiffres de 2 à 8, donc le 1 et le 9 sont aux extrémités.
    .gives = Retirez chaque candidat qui ne figure dans aucune de ces façons.

lesson-common-peer =
    .look-for = Un chiffre qui a peu de places dans une unité, et une case hors de l’unité qui les voit toutes. Elle peut en voir certaines grâce à une règle supplémentaire, comme une cage ou un saut de cavalier.
    .why = L’unité doit contenir le chiffre à l’une de ces places. Quelle qu’elle soit, la case externe la voit.
    .gives = Retirez le chiffre de la case externe.

lesson-required-digit =
    .look-for = Une cage, une autre somme ou un trait dont toutes les combinaisons possibles ont un chiffre en commun. Trois cases d’une cage qui totalisent 8 valent 1+2+5 ou 1+3+4, donc elles contiennent un 1. Un trait renban de cinq cases contient toujours un 5.
    .why = Ce chiffre doit occuper l’une de ses places dans la somme ou sur le trait, quelle que soit la bonne combinaison.
    .gives = Retirez le chiffre de toute case qui voit toutes ces places.

lesson-innies =
    .look-for = Une unité, ou plusieurs réunies, presque remplie par des cages qui y sont entièrement incluses. Les cases qui restent sont les cases intérieures (innies).
    .why = Une unité contient les chiffres de 1 à 9, dont la somme est 45. C’est la règle des 45. Si les cages incluses dans un bloc totalisent 38, ses cases intérieures totalisent 7.
    .gives = S’il n’y a qu’une case intérieure, remplissez-la. S’il y en a plusieurs, retirez chaque candidat qui ne permet pas d’obtenir leur somme.

lesson-outies =
    .look-for = Des cages qui couvrent une unité, ou plusieurs réunies, et en dépassent de quelques cases. Ce sont les cases extérieures (outies).
    .why = Une unité contient les chiffres de 1 à 9, dont la somme est 45. C’est la règle des 45. Si les cages qui couvrent un bloc totalisent 52, ses cases extérieures totalisent 7.
    .gives = S’il n’y a qu’une case extérieure, remplissez-la. S’il y en a plusieurs, retirez chaque candidat qui ne permet pas d’obtenir leur somme.

lesson-innies-and-outies =
    .look-for = Des cages qui coïncident presque avec une unité, ou avec plusieurs réunies. Les cases de l’unité qu’elles ne couvrent pas sont les cases intérieures (innies). Leurs cases situées hors de l’unité sont les cases extérieures (outies).
    .why = Une unité contient les chiffres de 1 à 9, dont la somme est 45. Les cages totalisent cette somme, moins les cases intérieures, plus les cases extérieures. Si elles totalisent 48, les cases extérieures valent 3 de plus que les cases intérieures.
    .gives = Retirez chaque candidat qui ne permet pas d’obtenir cet écart. Si une seule de ces cases est vide, placez-y son chiffre.

lesson-leftovers =
    .look-for = Dans un sudoku irrégulier, quelques lignes, et autant de zones qui les couvrent presque. Quelques cases des lignes sont hors de ces zones, et autant de cases des zones dépassent des lignes. Cela vaut aussi pour les colonnes.
    .why = Les lignes contiennent chaque chiffre autant de fois que les zones. Ôtez les cases qui leur sont communes : les deux groupes restants doivent contenir les mêmes chiffres.
    .gives = Retirez de chaque groupe les chiffres que l’autre ne peut pas contenir. Un chiffre présent dans un groupe doit figurer dans l’autre.

lesson-polarity =
    .look-for = Une unité dont plusieurs cases sont sur des lignes de murmures. Appelez bas les chiffres de 1 à 4, et hauts ceux de 6 à 9. Comptez combien de chiffres bas il faut aux cases de l’unité, quel que soit le sens de l’alternance sur chaque ligne de murmures. Comptez ensuite les chiffres hauts.
    .why = Sur une ligne de murmures, deux chiffres voisins diffèrent d’au moins 5, donc l’un est bas et l’autre haut. Une unité n’a que quatre chiffres bas et quatre chiffres hauts.
    .gives = Si un sens de l’alternance en demande trop, prenez l’autre. S’il les faut tous les quatre, retirez-les des autres cases de l’unité.

lesson-least-and-greatest =
    .look-for = Une longue somme, ou deux sommes qui ont des cases dans une même unité. Additionnez les plus petits chiffres différents que peut contenir un côté, puis les plus grands que peut contenir l’autre.
    .why = Les deux côtés doivent être égaux. Si deux flèches ont cinq cases dans un même bloc, celles-ci totalisent au moins 1+2+3+4+5 = 15, donc chaque cercle vaut au moins 6.
    .gives = Retirez chaque candidat qui rendrait le petit côté trop grand, ou le grand côté trop petit.

lesson-large-subset =
    .look-for = Cinq cases ou plus, dans une unité ou une cage, qui ne se partagent qu’autant de chiffres qu’il y a de cases. Ou bien cinq chiffres ou plus qui n’ont qu’autant de places dans une unité. Cela sert dans les très grandes grilles et dans les grandes cages.
    .why = Les cases ont toutes des chiffres différents, donc cases et chiffres se correspondent un à un, sans qu’il en reste.
    .gives = Retirez ces chiffres des cases qui voient toutes leurs places. Si votre point de départ était les chiffres, retirez plutôt les autres candidats des cases.

lesson-contradiction =
    .look-for = Dans une grille à règles supplémentaires, supposez un candidat vrai, de préférence dans une case qui en a peu. Continuez avec les singletons, les sous-ensembles et les règles propres à la grille. Cherchez une impasse : une case sans candidat, un chiffre sans place ou une somme irréalisable.
    .why = Tout ce qui est obtenu en chemin découle de l’hypothèse. La solution ne comporte aucune impasse, donc l’hypothèse est fausse.
    .gives = Retirez le candidat que vous avez supposé vrai, et annulez tout ce qui en a découlé.

lesson-nested-contradiction =
    .look-for = Dans une grille à règles supplémentaires, supposez un candidat vrai et suivez ce qui en résulte. Quand vous n’avancez plus, faites une seconde hypothèse à l’intérieur de la première. Si elle mène à une impasse, retirez son candidat et continuez, jusqu’à ce que la première hypothèse mène elle aussi à une impasse.
    .why = Chaque élimination intermédiaire vaut tant que vaut la première hypothèse. L’impasse finale découle donc de cette seule hypothèse, qui est fausse.
    .gives = Retirez le candidat que vous avez supposé vrai en premier, et annulez tout ce qui en a découlé.

## Glossary

term-1 = r7c8
    .meaning = La case de la ligne 7 et de la colonne 8 (r désigne la ligne, c la colonne). Les lignes se comptent à partir du haut, et les colonnes à partir de la gauche.
term-2 = bloc 9
    .meaning = Le bloc en bas à droite. Les blocs sont numérotés dans le sens de la lecture.
term-3 = unité
    .meaning = Une ligne, une colonne ou un bloc. Chaque unité contient chaque chiffre une seule fois. Une rangée est une ligne ou une colonne.
term-4 = candidat
    .meaning = Un chiffre qu’une case peut encore contenir. Les annotations indiquent les candidats. Les places d’un chiffre sont les cases qui l’ont pour candidat.
term-5 = voir
    .meaning = Deux cases se voient si elles partagent une unité, ou si une autre règle les oblige à être différentes. Elles ne peuvent pas contenir le même chiffre.
term-6 = lien fort
    .meaning = Une unité où un chiffre n’a que deux places. Si l’une ne contient pas le chiffre, l’autre le contient.
term-7 = chaîne
    .meaning = Une hypothèse et ce qui en découle, à lire de gauche à droite. r1c8=7 signifie que r1c8 vaut 7, et r1c3<>7 que r1c3 ne vaut pas 7. Une flèche signifie « donc ». Quand un résultat en demande plusieurs autres obtenus avant lui, ceux-ci sont reliés par &. La raison figure entre parenthèses.
    .figure =
        r1c8=7 -> r1c3<>7 -> r3c3=7 (dernière place dans le bloc 1)
        r1c8=7 & r3c3=7 -> r5c5=7 (dernière place dans la ligne 5)
term-8 = cote
    .meaning = La difficulté d’une étape sur l’échelle de Sudoku Explainer, de 1.0 à 12 environ.
