## The guided first game

abilene-guide-chapter-sick = Dein Geheimnis
abilene-guide-chapter-drive = Herden treiben
abilene-guide-chapter-rustle = Herden einfangen
abilene-guide-chapter-bluff = Verkaufen
abilene-guide-chapter-duel = Ein Duell
abilene-guide-chapter-guess = Glauben oder zweifeln
abilene-guide-welcome = Hallo, { $seat }! Das ist die Stadt Abilene. Bring Rinder hierher und verkaufe sie. Wer am reichsten ist, gewinnt.
abilene-guide-pasture = Das ist dein Weideland. Deine neun Herden warten auf den Startfeldern am Rand, davor stehen deine drei Cowboys. Die blauen gehören { $other }.
abilene-guide-strays = Diese Herden sind herrenlos. Niemand treibt sie, und niemand weiß, welche drei krank sind. Jeder Cowboy darf eine einfangen und heimbringen.
abilene-guide-sick = Drei deiner Herden sind krank, und nur du weißt, welche. Tippe drei beliebige an und dann „{ abilene-sick-done }“.
abilene-guide-badges = Deine Herden tragen jetzt Zeichen, die nur du siehst: Ein Keim heißt krank, ein Herz gesund. Eine Herde ohne Zeichen kann beides sein.
abilene-guide-drive = Jeder Zug beginnt mit { $points } Schritten, die sich deine Herden teilen dürfen. Diesmal geht eine kranke alle: Tippe sie an und dann das Feld, auf das die Hand zeigt.
abilene-guide-roll = Nach den Herden sind deine Cowboys dran. Würfle!
abilene-guide-dice = Jeder Würfel bewegt einen anderen Cowboy, genau so viele Felder, wie er zeigt. Der Cowboy darf einmal abbiegen, aber niemanden überspringen. Bei einer 0 reitet keiner.
abilene-guide-rustle = Mit der { $steps } erreicht dieser Cowboy eine Herde von { $other }. Fang sie diesmal ein! Tippe ihn an und dann die Herde, auf die die Hand zeigt.
abilene-guide-pen = Eine eingefangene Herde braucht ein freies Startfeld auf deinem Weideland. Du hast genau eines: Tippe es an.
abilene-guide-rustled = Erwischt! Sie steht jetzt auf deinem freien Startfeld, und du hast heimlich nachgesehen: Sie ist { $health ->
        [sick] krank
       *[healthy] gesund
    }. In der Stadt bringt eine eingefangene Herde { $price } $.
abilene-guide-old-owner = Achtung, wenn du die gestohlene Herde verkaufst: Auch { $other } hat gesehen, ob sie krank ist, und weiß es vielleicht noch. Vorbesitzer sind schwer zu täuschen.
abilene-guide-remember = Wem eine Herde gestohlen wird, der sieht ihr Zeichen nicht mehr. Merk es dir also, wenn du eine verlierst. Tippst du eine Herde an, erfährst du, wer sie gesehen hat.
abilene-guide-guard = Die { $steps } ist noch übrig. Tippe diesmal diesen Cowboy an, dann das Feld, auf das die Hand zeigt. Dort hält er Wache: Wo er steht, kommt keiner durch.
abilene-guide-to-town = Du bist wieder dran! Diesmal verkaufst du: Tippe diese kranke Herde an und dann die Stadt. Die Bank zahlt { $price } $ für eine eigene Herde, ob krank oder nicht.
abilene-guide-claim = Wer verkauft, sagt immer „gesund“. Lass dir nichts anmerken! { $other } kann dir glauben oder nicht. Dabei geht es um { $stake } $.
abilene-guide-bluffed = Dein Bluff hat geklappt! Du bekommst { $price } $ von der Bank und { $stake } $ von { $other }. Wäre er aufgeflogen, hättest du den Einsatz zahlen müssen.
abilene-guide-challenge = Mit der { $steps } erreicht dieser Cowboy einen von { $other }. Wage diesmal ein Duell! Tippe deinen an und dann den anderen.
abilene-guide-duel = Ihr werft beide einen Würfel, die höhere Zahl gewinnt. Würfle!
abilene-guide-fled = Gewonnen! Der Verlierer war auf seinem eigenen Weideland und flieht deshalb nur auf einen Hut.
abilene-guide-shot = Das war gewagt: Wer in der Fremde verliert, scheidet aus. Mit weniger als zwei Cowboys darfst du zu Beginn eines Zuges einen anheuern. Die Bank bekommt dafür { $wage } $.
abilene-guide-guess = Jetzt verkauft { $other }, und du musst raten. Drei von neun Herden sind krank. Was meinst du: Ist diese gesund?
abilene-guide-guessed = Die Herde war { $health ->
        [sick] krank
       *[healthy] gesund
    }. { $right ->
        [yes] Richtig geraten: { $other } zahlt dir { $stake } $!
       *[no] Pech gehabt: Du zahlst { $stake } $ an { $other }.
    } Bei einer eingefangenen Herde ist der Einsatz doppelt so hoch.
abilene-guide-loans = Kannst du nicht zahlen, leihst du dir Geld von einem Nachbarn oder der Bank. Sie gibt je { $amount } $ für { $interest } $ Zinsen. Am Ende wird alles zurückgezahlt.
abilene-guide-end = Hier werden die verkauften Herden gezählt, und du kannst nachsehen, wie viele krank waren. Sind { $herds } verkauft, gewinnt das meiste Geld. Unverkaufte zählen nichts.
abilene-guide-picked = Oft ist schon eine Herde oder ein Cowboy gewählt, und die Zielfelder sind markiert. Willst du eine andere Figur ziehen, tippe zuerst sie an.
abilene-guide-lengths = Herden bleiben auf deinem Weideland und biegen höchstens einmal ab. Figuren nehmen den kürzesten Weg. Für Umwege oder den anderen Würfel tippst du vorher diese Zahl an.
abilene-guide-bulb = Du weißt nicht weiter? Nach der Anleitung zeigt dir diese Glühbirne einen guten Zug und sagt, warum. Sie kostet nichts und weiß nicht mehr als du.
