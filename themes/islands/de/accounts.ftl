delete-lead = Deine Inseln verlassen alle laufenden Runden, deine Namen werden aus den vergangenen getilgt, und all deine Beiträge und deine Post verschwinden. Das lässt sich nicht rückgängig machen.
