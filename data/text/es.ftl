# Menús
tagline = Tres salas. Tres llaves. Un reloj.
menu-play = Jugar
menu-custom-levels = Otros niveles
menu-how-to-play = Cómo se juega
menu-quit = Salir
menu-resume = Continuar
menu-title = Menú principal
menu-continue = Continuar
menu-replays = Repeticiones
menu-settings = Ajustes
menu-new-run = Nueva partida
menu-same-seed = Repetir semilla
menu-watch = Ver repetición
menu-daily = Partida del día
menu-type-seed = Escribir semilla
menu-records = Récords
new-run-about = La partida que dejaste quedará solo como repetición.
daily-about = { $day }: los mismos cofres para todos, hasta medianoche UTC.
type-seed-about = Vale cualquier texto. Una semilla reparte siempre los mismos cofres: compártela.
hint-change = Cambiar
hint-clear = Quitar
hint-watch = Ver
hint-watch-again = Ver otra vez
hint-race = Competir
hint-speed = Velocidad
hint-choose = Elegir
hint-confirm = Aceptar
hint-back = Volver
paused = Pausa
seed = Semilla: { $seed }
custom-folder = Tus propios niveles aparecen aquí si los pones en { $folder }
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
defeat = Sin salida
cause-bomb = Te alcanzó una explosión.
cause-enemy = Un enemigo acabó contigo.
cause-poison = El veneno pudo contigo.
cause-time = El reloj llegó a cero.
new-record = ¡Nuevo récord!
result-won = Escapó
column-time = Tiempo
column-unopened = En los cofres sin abrir había
unopened-none = Los abriste todos.

# Récords y repeticiones
column-seed = Semilla
column-level = Nivel { $count }
column-total = Total
records-none = Aquí aún no ha terminado ninguna partida.
records-tally = Partidas: { $runs }  ·  Fugas: { $wins }  ·  Los mejores tiempos van en dorado.
replays-none = Aquí estará cada partida que juegues.
replays-folder = Para competir con alguien, pon su repetición en { $folder }

# Ajustes
setting-language = Idioma
setting-language-about = Language. El idioma de todos los textos del juego.
setting-music = Música
setting-music-about = Pon archivos .ogg o .wav en tu carpeta «music» y sonarán en las salas.
setting-effects = Efectos de sonido
setting-effects-about = Pasos, golpes, mechas y el reloj.
setting-fullscreen = Pantalla completa
setting-fullscreen-about = La imagen crece en pasos enteros para que los píxeles sigan nítidos.
setting-scale = Tamaño de la ventana
setting-scale-about = La ventana nunca crece más que la pantalla.
setting-flashes = Destellos y temblores
setting-flashes-about = Sin ellos, nada destella ni parpadea, y la pantalla no tiembla.
setting-ghost = Fantasma de tu mejor partida
setting-ghost-about = Si repites una semilla, tu mejor partida con ella compite contigo.
setting-keyboard = Teclado
setting-keyboard-about = Elige cada tecla.
setting-gamepad = Mando
setting-gamepad-about = Elige cada botón. Puedes conectar un mando en cualquier momento.
switch-on = Sí
switch-off = No
language-system = El del sistema
language-en = English
language-es = Español
button-up = Arriba
button-left = Izquierda
button-down = Abajo
button-right = Derecha
button-attack = Atacar
button-interact = Abrir, tomar
button-pause = Pausa
button-confirm = Menús: aceptar
button-back = Menús: volver
button-retry = Menús: otra, competir
rebind-about = Un mismo control puede servir para una cosa al jugar y otra en los menús.
rebind-keyboard = Pulsa la tecla nueva.
rebind-gamepad = Pulsa el botón nuevo o mueve una palanca.
rebind-wait = Para no cambiar nada, espera.
rebind-taken = { $input } ya se usa para «{ $button }». Cambia eso primero.
rebind-last = Es su único control. Elige otro en su lugar.
rebind-reset = Volver a los de siempre

# Problemas con archivos
notice-disk-full = El disco está lleno y { $file } no se guardó. Puedes seguir jugando.
notice-read-only = { $file } no se guardó: el archivo o su carpeta son de solo lectura. Puedes seguir jugando.
notice-not-saved = No se pudo guardar { $file }. Puedes seguir jugando.
notice-not-read = { $file } no existe o no se puede leer.
notice-no-home = No hay carpeta para tus archivos, así que no se guardará nada.
notice-damaged-set-aside = { $file } está dañado. Se conserva como { $detail }.
notice-newer-set-aside = { $file } es de una versión más nueva del juego. Se conserva como { $detail }.
notice-damaged = { $file } está dañado.
notice-newer = { $file } es de una versión más nueva del juego.
notice-bad-settings = No se entendieron estas líneas de { $file }: { $detail }. El resto sí se aplica.
notice-music-skipped = { $file } no se puede reproducir y se omite. Usa Ogg Vorbis o WAV.
notice-level-restarted = Los movimientos guardados ya no se pueden repetir, así que el nivel empieza de nuevo.
notice-differs = { $file } ya no transcurre como se grabó, desde el tic { $detail }.
notice-not-playable = No se puede jugar { $file }: { $detail }

# Duelo: menús
menu-escape = Jugar a Escape
menu-duel = Duelo
menu-duel-about = Dos luchadores eligen en secreto. El más veloz golpea primero.
menu-two-players = Dos jugadores
menu-two-players-about = Con un solo teclado o con mandos.
menu-random = Máquina: distraída
menu-random-about = Fácil: elige al azar.
menu-greedy = Máquina: ansiosa
menu-greedy-about = Algo más difícil: elige lo mejor para esta ronda.
menu-search = Máquina: astuta
menu-search-about = Difícil: piensa con muchas rondas de antelación.
menu-duel-rules = Cómo se lucha
menu-rematch = Revancha
menu-other-fighters = Otros luchadores
select-player = Jugador { $count }: elige luchador
select-computer = Elige a tu rival
replay-of-duel = Duelo: { $one } contra { $two }  ·  Rondas: { $count }
class-warrior = Clase de los guerreros
class-warrior-about = Un escudo recibe el daño antes que la salud.
class-mage = Clase de los magos
class-mage-about = La magia acumulada suma fuerza y se gasta con cada acción.
class-archer = Clase de los arqueros
class-archer-about = Cualquier disparo puede ser crítico.
class-assassin = Clase de los asesinos
class-assassin-about = Pega más cuanta más velocidad saque al rival, pero la pierde ronda a ronda.

# Duelo: en combate
duel-round = Ronda { $count }
duel-first = Empieza
duel-choose = ¡Elige, jugador { $count }!
duel-ready = Listo
duel-thinking = Pensando...
duel-too-costly = Falta energía
duel-choice-stands = Falta energía: sigue tu elección
duel-critical = ¡Crítico!
duel-toss = { $name } gana el sorteo
duel-won = ¡Gana { $name }!
duel-finisher = El daño marcado con ↑ crece cuanto más herido esté tu rival.
duel-draw = Empate
condition-coming = Próxima ronda, { $name }: { $effect }
condition-now = { $name }: { $effect }
condition-ending = { $name }, última ronda: { $effect }
condition-wind = el más lento hace un { $count }% más de daño
condition-calm = ambos recuperan { $count } más de energía
condition-heat = ambos hacen un { $count }% más de daño

# Duelo: cómo se juega. El primer texto tiene tres líneas, y los demás dos.
duel-about = En cada ronda, ambos eligen una habilidad en secreto. Puedes cambiarla hasta que el otro esté listo. Los números verdes son lo que ganas; los naranjas, lo que pierde tu rival. La cuarta es el remate: pega más cuanto más herido esté el rival.
mark-health = Salud
mark-health-about = A 0 caes, aunque no hayas actuado.
mark-energy = Energía
mark-energy-about = El número azul es el coste. Recuperas un poco tras cada ronda.
mark-strength = Fuerza
mark-strength-about = Cuanta más tengas, más daño haces.
mark-speed = Velocidad
mark-speed-about = El más veloz actúa primero. Un empate se echa a suertes.
mark-shield = Escudo
mark-shield-about = Recibe el daño antes que la salud.
mark-magic = Magia
mark-magic-about = Suma fuerza y se gasta con cada acción.
mark-critical = Probabilidad de crítico
mark-critical-about = Cada cuánto un golpe hace más daño.
mark-stage = El escenario
mark-stage-about = Viento, calma o calor van y vienen. Se avisa una ronda antes.
mark-wind = Viento
mark-calm = Calma
mark-heat = Calor
hint-music = Música:
hint-music_resume = Seguir
hint-music_pause = Pausa
hint-music_half = Media
hint-music_full = Alta

# Duelo: ajustes
bindings-escape = Escape y menús...
bindings-duel = Duelo...
button-music_resume = Música: seguir
button-music_pause = Música: pausa
button-music_half = Música: medio volumen
button-music_full = Música: todo el volumen
button-player_1_ability_1 = Jugador 1: habilidad 1
button-player_1_ability_2 = Jugador 1: habilidad 2
button-player_1_ability_3 = Jugador 1: habilidad 3
button-player_1_ability_4 = Jugador 1: habilidad 4
button-player_2_ability_1 = Jugador 2: habilidad 1
button-player_2_ability_2 = Jugador 2: habilidad 2
button-player_2_ability_3 = Jugador 2: habilidad 3
button-player_2_ability_4 = Jugador 2: habilidad 4
