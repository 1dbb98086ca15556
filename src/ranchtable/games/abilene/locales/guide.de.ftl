## The guided first game

abilene-guide-chapter-sick = Dein Geheimnis
abilene-guide-chapter-drive = Herden treiben
abilene-guide-chapter-rustle = Herden einfangen
abilene-guide-chapter-bluff = Verkaufen
abilene-guide-chapter-duel = Ein Duell
abilene-guide-chapter-guess = Glauben oder zweifeln
abilene-guide-welcome = Hallo, { $seat }! Das ist die Stadt Abilene. Bring Rinder hierher und verkaufe sie. Wer am reichsten ist, gewinnt.
abilene-guide-pasture = Das ist dein Weideland. Deine neun Herden warten auf den Startfeldern am Rand, davor stehen deine drei Cowboys.
abilene-guide-neighbours = Die blauen Herden gehören { $other }. Die auf dem dritten Weideland sind herrenlos.
abilene-guide-sick = Drei deiner Herden sind krank, und nur du weißt, welche. Tippe drei beliebige an und dann den roten Knopf.
abilene-guide-points = Zu Beginn jedes Zuges gehen deine Herden insgesamt { $points } Schritte: eine allein, oder du teilst die Schritte auf. Unterwegs darf jede einmal abbiegen.
abilene-guide-drive = Zuerst soll eine kranke Herde weg! Tippe sie an und dann das Feld näher an der Stadt. Sie nimmt den kürzesten Weg, außer du wählst für einen Umweg mehr Schritte.
abilene-guide-roll = Nach den Herden sind deine Cowboys dran. Würfle!
abilene-guide-dice = Jeder Würfel bewegt einen anderen Cowboy, genau so viele Felder, wie er zeigt. Der Cowboy darf einmal abbiegen, aber niemanden überspringen. Bei einer 0 reitet keiner.
abilene-guide-rustle = Mit der { $steps } erreicht dieser Cowboy eine Herde von { $other }. Weil du ein Startfeld frei hast, darfst du sie einfangen! Tippe ihn an und dann die Herde.
abilene-guide-rustled = Erwischt! Sie steht jetzt auf deinem freien Startfeld, und du hast heimlich nachgesehen: Sie ist { $health ->
        [sick] krank
       *[healthy] gesund
    }. In der Stadt bringt eine eingefangene Herde { $price } $.
abilene-guide-guard = Die { $steps } ist noch übrig. Stell einen anderen Cowboy als Wache auf: Wo er steht, kommt keiner durch.
abilene-guide-to-town = Du bist wieder dran! Treibe deine kranke Herde in die Stadt. Die Bank zahlt { $price } $ für eine eigene Herde, ob krank oder nicht.
abilene-guide-claim = Wer verkauft, sagt immer „gesund“. Lass dir nichts anmerken! { $other } kann dir glauben oder nicht. Dabei geht es um { $stake } $.
abilene-guide-bluffed = Dein Bluff hat geklappt! Du bekommst { $price } $ von der Bank und { $stake } $ von { $other }. Wäre er aufgeflogen, hättest du den Einsatz zahlen müssen.
abilene-guide-challenge = Reite mit der { $steps } auf das Feld des Cowboys von { $other }. Das gibt ein Duell!
abilene-guide-duel = Ihr werft beide einen Würfel, die höhere Zahl gewinnt. Würfle!
abilene-guide-fled = Gewonnen! Der Verlierer war auf seinem eigenen Weideland und flieht deshalb nur auf einen Hut.
abilene-guide-shot = Aber Vorsicht: Wer in der Fremde verliert, scheidet aus. Hast du weniger als zwei Cowboys, darfst du einen neuen anheuern.
abilene-guide-guess = Jetzt verkauft { $other }, und du musst raten. Drei von neun Herden sind krank. Was meinst du: Ist diese gesund?
abilene-guide-guessed = Die Herde war { $health ->
        [sick] krank
       *[healthy] gesund
    }. { $right ->
        [yes] Richtig geraten: { $other } zahlt dir { $stake } $!
       *[no] Pech gehabt: Du zahlst { $stake } $ an { $other }.
    } Bei einer eingefangenen Herde ist der Einsatz doppelt so hoch.
abilene-guide-loans = Geht dir das Geld aus, leihst du dir etwas von der Bank oder von einem Nachbarn. Am Ende zahlst du es mit Zinsen zurück.
abilene-guide-end = Hier sammeln sich die verkauften Herden, so kannst du mitzählen, wie viele kranke schon weg sind. Sind { $herds } verkauft, gewinnt, wer das meiste Geld hat.
