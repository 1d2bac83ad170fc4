field-friend-hint = Von einem Freund, der schon dabei ist, um in seinem Atoll zu starten. Sonst leer lassen.
galaxy-lead = Atollnachbarn können einander nicht angreifen und sehen, was auf die anderen zukommt. Die Insel mit den meisten Stimmen hat das Kommando: Sie benennt das Atoll und betreut sein Forum.
galaxy-friends-lead = Wer über diesen Link oder mit dem Code { $code } beitritt, startet in deinem Atoll.
galaxy-adrift = Deine Insel war so lange untätig, dass sie in die Außengewässer versetzt wurde, wo sie keine Atollnachbarn hat.
galaxy-resettle = Zurück in ein Atoll ziehen
news-moved-out = Deine Insel war so lange untätig, dass sie in die Außengewässer versetzt wurde, nach { $at }.
news-resettled = Deine Insel ist nach { $at } umgezogen.
refusal-bad-friend-code = Das ist nicht der Code einer Insel in einem Atoll dieser Runde.
refusal-no-friends-among-rivals = In dieser Runde teilen sich keine zwei Menschen ein Atoll. Lass den Code weg.
refusal-galaxy-full = In diesem Atoll ist kein Platz mehr. Lass den Code weg und gründe stattdessen eine Allianz.
refusal-group-name-taken = Ein anderes Atoll oder eine Allianz dieser Runde heißt zum Verwechseln ähnlich.
defence-lead = Hier steht jede Flotte, die auf dich, einen Atollnachbarn oder einen Verbündeten zuhält. Hilfe, die du von hier schickst, startet so, dass sie mit dem Angriff ankommt.
alliance-lead = Bis zu { $max } Inseln können eine Allianz bilden. Verbündete sehen, was auf die anderen zukommt, können von überall rechtzeitig helfen und teilen ein Forum, ihre Spähberichte und eine Kasse.
diplomacy-war-about = Er beginnt nach { $notice } { $notice ->
        [1] Tick
       *[other] Ticks
    } und dauert { $ticks }. Beide Seiten gewinnen aneinander { $percent } % der üblichen Erfahrung, und der Gegner darf eure Inseln angreifen, egal wie klein sie sind.
field-scanned = Insel, etwa 1:2:3
archive-lead = Jeder Spähbericht eines Mitglieds wird hier abgelegt.
archive-none = Es gibt keinen solchen Spähbericht.
wonder-earliest = Wird jede Stufe sofort in Auftrag gegeben und keine zerschossen, gewinnt es bei Tick { $tick }. Die Runde endet bei Tick { $last }.
wonder-officers = Ein Offizier beginnt das Wunder auf seiner eigenen Insel, und jeder Offizier kann die Stufen in Auftrag geben.
wonder-begin = Auf meiner Insel beginnen
wonder-wins = Wird es nicht bombardiert, gewinnt dieses Wunder die Runde bei { $when }.
confirm-expel-loss = Die Insel verliert ihre Buchungen, das Forum und die geteilten Spähberichte und kann { $rejoin } Ticks lang keiner Allianz beitreten. Was sie eingezahlt hat, bleibt in der Kasse.
confirm-war-loss = Der Krieg beginnt bei Tick { $from }, dauert { $ticks } Ticks und lässt sich nicht absagen. Die Gegenseite darf dann eure Inseln angreifen, so klein sie auch sind.
group-empty = Sie hat keine Inseln mehr.
alliance-event-frozen = Das Team hat { $at } von { $alliance } eingefroren. Die Insel zählt nicht, bis sie weiterspielen darf, und ein Wunder auf ihr ruht.
alliance-event-wonder-hit = Das Wunder von { $alliance } auf { $at } wurde auf Stufe { $stage } zurückgeschossen.
refusal-group-not-in-galaxy = Diese Insel ist nicht in deinem Atoll.
refusal-group-not-adrift = Deine Insel ist schon in einem Atoll.
refusal-group-fleets-under-way = Du kannst umziehen, sobald keine Flotte mehr von oder zu deiner Insel unterwegs ist.
refusal-group-aid-capped = Diese Insel kann im Moment nur noch Rohstoffe im Wert von { $left } erhalten.
refusal-group-no-such-member = Diese Insel ist nicht in deiner Allianz.
refusal-group-applicant-under-attack = Die Flotte eines Mitglieds ist unterwegs, um diese Insel anzugreifen. Die Insel kann beitreten, sobald die Flotte angekommen oder zurückgerufen ist.
refusal-group-host-frozen = Die Insel mit dem Wunder ist eingefroren, also ruht das Wunder. Ihr könnt warten oder es aufgeben.
dump-planet-listing = Inseln (.txt)
dump-galaxy-listing = Atolle (.txt)
