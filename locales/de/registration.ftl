register-approval = Das Team sieht sich jedes neue Konto an, bevor es spielen kann, außer es wird mit einer gültigen Einladung angelegt.
register-invitation = Füge den Link oder den Code ein, den du bekommen hast.
field-invitation-code = Einladung
refusal-registration-by-invitation = Für ein Konto brauchst du hier eine Einladung. Füge ihren ganzen Link ein.
refusal-registration-closed = Dieser Server nimmt keine neuen Konten an.
refusal-already-approved = Dieses Konto ist schon zugelassen.
refusal-account-deleted = Dieses Konto wurde gelöscht.
account-waiting = Dein Konto wartet auf die Zulassung. Bis dahin kannst du dich umsehen und dem Team schreiben, wer du bist.
error-unapproved-title = Noch nicht zugelassen
error-unapproved = Das geht, sobald das Team dein Konto zugelassen hat.
error-no-account-title = Erst anmelden
error-no-account = Dafür brauchst du ein Konto. Melde dich erst an, oder lege eines an, wenn dieser Server es erlaubt.
newcomers-title = Neue Konten
newcomers-open = Alle können ein Konto anlegen. Niemand braucht eine Zulassung oder eine Einladung.
newcomers-approval = Ein neues Konto kann spielen, sobald du es zulässt. Wer es mit einer Einladung anlegt, wartet nicht.
newcomers-invite = Für ein Konto braucht man eine Einladung. Eine zu einer Runde genügt auch.
newcomers-button = Einladung erstellen
newcomers-closed = Niemand kann ein Konto anlegen, auch nicht mit einer Einladung.
newcomers-waiting = Warten auf Zulassung
newcomers-none = Niemand wartet.
newcomers-approve = Zulassen
newcomers-reject = Löschen
newcomers-invitations = Einladungen
newcomers-copy = Kopiere diesen Link jetzt. Er wird nur einmal gezeigt.
newcomers-invitation = Für { $count } weitere, bis { $time }
newcomers-withdraw = Zurückziehen
field-newcomers = Wie viele sie benutzen dürfen
audit-approve = Konto zugelassen
audit-reject = Wartendes Konto gelöscht
audit-invite-to-register = Zum Anlegen eines Kontos eingeladen
audit-withdraw-to-register = Einladung für ein Konto zurückgezogen
newcomers-count = { $count ->
    [one] Ein Konto wartet auf die Zulassung.
   *[other] { $count } Konten warten auf die Zulassung.
}
