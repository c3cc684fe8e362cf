# Menús
tagline = Tres salas. Tres llaves. Un reloj.
menu-play = Jugar
menu-custom-levels = Otros niveles
menu-how-to-play = Cómo se juega
menu-quit = Salir
menu-resume = Continuar
menu-restart = Empezar de nuevo
menu-title = Menú principal
hint-choose = Elegir
hint-confirm = Aceptar
hint-back = Volver
paused = Pausa
seed = Semilla: { $seed }
custom-folder = Tus propios niveles aparecen aquí si los pones en { $folder }
custom-refused = No se puede jugar este nivel. { $reason }
key-space = Espacio
key-enter = Intro
key-escape = Esc

difficulty-relaxed = Tranquila
difficulty-relaxed-about = El doble de tiempo y mechas más lentas.
difficulty-normal = Normal
difficulty-normal-about = El juego tal como se pensó.
difficulty-hard = Difícil
difficulty-hard-about = Menos tiempo, toda pelea cuesta sangre y los frascos van disfrazados.

# Cómo se juega: cada texto tiene dos líneas
how-chests = Cofres
how-chests-about = Ponte delante y ábrelo. Todos son iguales: unos ayudan y otros dañan.
how-keys = Las llaves y la puerta
how-keys-about = Hacen falta tres llaves. Dos están en cofres; un enemigo tiene la otra.
how-weapons = Armas
how-weapons-about = Suman a tu ataque. Llevas una sola y la conservas de sala en sala.
how-enemies = Enemigos
how-enemies-about = Contraatacan cada tres golpes. Busca un arma antes de pelear.
how-potion = Poción
how-potion-about = Te cura. Con la salud al máximo se queda en el suelo para después.
how-poison = Veneno
how-poison-about = Hace daño y puede matar. Rodéalo.
how-tonic = Tónico
how-tonic-about = Sube tu ataque toda la partida.
how-weakness = Debilidad
how-weakness-about = Baja tu ataque toda la partida.
how-bombs = Bombas
how-bombs-about = ¡Un paso atrás, ya! La explosión mata en todas las casillas marcadas.
how-clock = El reloj
how-clock-about = Cada sala tiene el suyo. Cruza la puerta antes de que se agote.

# En la partida
theme-ruins = Las Ruinas Frondosas
theme-crypt = La Cripta Helada
theme-forge = La Forja Volcánica
goal =
    { $count ->
        [0] ¡Llega a la puerta!
        [one] ¡Abre cofres, halla la llave y llega a la puerta!
       *[other] ¡Abre cofres, halla { $count } llaves y llega a la puerta!
    }
bar-attack = Ataque { $count }
bar-level = Nivel { $level } de { $levels }
action-move = Moverse
action-open = Abrir
action-unlock = Usar las llaves
action-attack = Atacar
action-interact = Abrir, tomar
door-missing =
    { $count ->
        [one] Falta 1 llave
       *[other] Faltan { $count } llaves
    }
weapon-dagger = Daga +{ $count }
weapon-sword = Espada +{ $count }
weapon-axe = Hacha +{ $count }
weapon-crossbow = Ballesta +{ $count }
weapon-hammer = Martillo de tormenta +{ $count }
flask-potion = Poción
flask-poison = Veneno
flask-tonic = Tónico
flask-weakness = Debilidad
flask-unknown = ¿?
note-potion = +{ $count } de salud
note-poison = -{ $count } de salud
note-tonic = +{ $count } de ataque
note-weakness = -{ $count } de ataque
note-full-health = Salud al máximo
note-time-up = ¡Se acabó el tiempo!

# Finales
victory = ¡Escapaste!
victory-story = Por fin, la luz del día.
victory-again = Jugar otra vez
defeat = Sin salida
defeat-again = Reintentar
cause-bomb = Te alcanzó una explosión.
cause-enemy = Un enemigo acabó contigo.
cause-poison = El veneno pudo contigo.
cause-time = El reloj llegó a cero.
run-time = Tiempo: { $time }
