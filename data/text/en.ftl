# Menus
tagline = Three rooms. Three keys. One clock.
menu-play = Play
menu-custom-levels = Custom levels
menu-how-to-play = How to play
menu-quit = Quit
menu-resume = Resume
menu-title = Title screen
menu-continue = Continue
menu-replays = Replays
menu-settings = Settings
menu-new-run = New run
menu-same-seed = Same seed again
menu-watch = Watch the replay
menu-daily = Daily run
menu-type-seed = Type a seed
menu-records = Records
new-run-about = The run that you left will be kept only as a replay.
daily-about = { $day }: the same chests for everyone, until midnight UTC.
type-seed-about = Any words will do. One seed always deals the same chests, so you can share it.
hint-change = Change
hint-clear = Clear
hint-watch = Watch
hint-watch-again = Watch again
hint-race = Race it
hint-speed = Speed
hint-choose = Choose
hint-confirm = Confirm
hint-back = Back
paused = Paused
seed = Seed: { $seed }
custom-folder = Your own levels appear here when you put them in { $folder }
key-space = Space
key-enter = Enter
key-escape = Esc

difficulty-relaxed = Relaxed
difficulty-relaxed-about = Twice the time, and slower fuses.
difficulty-normal = Normal
difficulty-normal-about = The game as it is meant to be played.
difficulty-hard = Hard
difficulty-hard-about = Less time, every fight costs blood, and flasks come in disguise.

# How to play: each text has two lines
how-chests = Chests
how-chests-about = Face one and open it. All look alike, and each holds help or harm.
how-keys = Keys and the door
how-keys-about = The door needs three keys. Two lie in chests; an enemy holds the third.
how-weapons = Weapons
how-weapons-about = Each adds to your attack. You carry one, and keep it from room to room.
how-enemies = Enemies
how-enemies-about = They strike back at every third blow. Find a weapon before you fight.
how-potion = Potion
how-potion-about = Heals you. At full health it stays on the floor for later.
how-poison = Poison
how-poison-about = Hurts, and can kill. Walk around it.
how-tonic = Tonic
how-tonic-about = Raises your attack for the whole run.
how-weakness = Weakness
how-weakness-about = Lowers your attack for the whole run.
how-bombs = Bombs
how-bombs-about = One step back, at once! The blast is deadly in all the marked cells.
how-clock = The clock
how-clock-about = Each room has its own. Be through the door before it runs out.

# In play
theme-ruins = The Overgrown Ruins
theme-crypt = The Frozen Crypt
theme-forge = The Volcanic Forge
goal =
    { $count ->
        [0] Reach the door!
        [one] Open chests, find the key, reach the door!
       *[other] Open chests, find { $count } keys, reach the door!
    }
bar-attack = Attack { $count }
bar-level = Level { $level } of { $levels }
action-move = Move
action-open = Open
action-unlock = Unlock
action-attack = Attack
action-interact = Open, take
door-missing =
    { $count ->
        [one] 1 key missing
       *[other] { $count } keys missing
    }
weapon-dagger = Dagger +{ $count }
weapon-sword = Sword +{ $count }
weapon-axe = Axe +{ $count }
weapon-crossbow = Crossbow +{ $count }
weapon-hammer = Storm hammer +{ $count }
flask-potion = Potion
flask-poison = Poison
flask-tonic = Tonic
flask-weakness = Weakness
flask-unknown = ???
note-potion = +{ $count } health
note-poison = -{ $count } health
note-tonic = +{ $count } attack
note-weakness = -{ $count } attack
note-full-health = Health is full
note-time-up = Time is up!

# Endings
victory = You escaped!
victory-story = Daylight at last.
defeat = No way out
cause-bomb = Caught in a bomb's blast.
cause-enemy = Struck down by an enemy.
cause-poison = Poison took your last heart.
cause-time = The clock ran out.
new-record = A new record!
result-won = Escaped
column-time = Time
column-unopened = The unopened chests held
unopened-none = You opened them all.

# Records and replays
column-seed = Seed
column-level = Level { $count }
column-total = Total
records-none = No run has ended here yet.
records-tally = Runs: { $runs }  ·  Escapes: { $wins }  ·  The best times are in gold.
replays-none = Each run that you play will be here.
replays-folder = To race a friend, put their replay in { $folder }

# Settings
setting-language = Language
setting-language-about = Idioma. The language of every text in the game.
setting-music = Music
setting-music-about = Put .ogg or .wav files in your music folder, and they replace the rooms' themes.
setting-effects = Sound effects
setting-effects-about = Steps, blows, fuses and the clock.
setting-fullscreen = Full screen
setting-fullscreen-about = The picture grows by whole steps, so its pixels stay sharp.
setting-scale = Window size
setting-scale-about = The window never grows beyond the screen.
setting-flashes = Flashes and shake
setting-flashes-about = With these off, nothing flashes or blinks, and the screen holds still.
setting-ghost = Ghost of your best run
setting-ghost-about = Play a seed again, and your best run on it races you.
setting-keyboard = Keyboard
setting-keyboard-about = Choose every key.
setting-gamepad = Gamepad
setting-gamepad-about = Choose every button. You can plug a gamepad in at any time.
switch-on = On
switch-off = Off
language-system = The system's
language-en = English
language-es = Español
button-up = Up
button-left = Left
button-down = Down
button-right = Right
button-attack = Attack
button-interact = Open, take
button-pause = Pause
button-confirm = Menus: confirm
button-back = Menus: back
button-retry = Menus: retry, race
rebind-about = One input can do one thing in play and another in menus.
rebind-keyboard = Press the new key.
rebind-gamepad = Press the new button, or push a stick.
rebind-wait = To keep the old one, just wait.
rebind-taken = { $input } is taken by «{ $button }». Change that first.
rebind-last = That is its only input. Choose another in its place.
rebind-reset = Restore the usual ones

# Trouble with files
notice-disk-full = The disk is full, so { $file } was not saved. You can play on.
notice-read-only = { $file } was not saved: it or its folder is read-only. You can play on.
notice-not-saved = { $file } could not be saved. You can play on.
notice-not-read = { $file } is missing, or cannot be read.
notice-no-home = There is no folder for your files, so nothing will be saved.
notice-damaged-set-aside = { $file } is damaged. It is kept as { $detail }.
notice-newer-set-aside = { $file } is from a newer version of the game. It is kept as { $detail }.
notice-damaged = { $file } is damaged.
notice-newer = { $file } is from a newer version of the game.
notice-bad-settings = These lines of { $file } were not understood: { $detail }. The rest is in use.
notice-music-skipped = { $file } cannot be played, and is skipped. Use Ogg Vorbis or WAV.
notice-level-restarted = The saved moves no longer replay, so this level starts again.
notice-differs = { $file } no longer plays as it was recorded, from tick { $detail }.
notice-not-playable = { $file } cannot be played: { $detail }

# Duel: menus
menu-escape = Play Escape
menu-duel = Duel
menu-duel-about = Two fighters, secret choices. The faster strikes first.
menu-two-players = Two players
menu-two-players-about = On one keyboard, or with gamepads.
menu-random = Computer: careless
menu-random-about = Easy: it picks at random.
menu-greedy = Computer: greedy
menu-greedy-about = A little harder: it takes what is best for this round.
menu-search = Computer: cunning
menu-search-about = Hard: it thinks many rounds ahead.
menu-duel-rules = How to duel
menu-rematch = Rematch
menu-other-fighters = Other fighters
select-player = Player { $count }: choose your fighter
select-computer = Choose the computer's fighter
replay-of-duel = Duel: { $one } against { $two }  ·  Rounds: { $count }
class-warrior = Warrior
class-warrior-about = A shield takes damage before health does.
class-mage = Mage
class-mage-about = Stored magic adds to strength, and drains with each action.
class-archer = Archer
class-archer-about = Any shot may be a critical hit.
class-assassin = Assassin
class-assassin-about = Hits harder for each point of lead in speed. That speed fades every round.

# Duel: in combat
duel-round = Round { $count }
duel-first = Acts first
duel-choose = Player { $count }, choose!
duel-ready = Ready
duel-thinking = Thinking...
duel-too-costly = Not enough energy
duel-choice-stands = Not enough energy: your choice stands
duel-critical = Critical!
duel-toss = { $name } wins the toss
duel-won = { $name } wins!
duel-finisher = Damage marked ↑ grows as your rival's health falls.
duel-draw = A draw
condition-coming = Next round, { $name }: { $effect }
condition-now = { $name }: { $effect }
condition-ending = { $name }, one last round: { $effect }
condition-wind = the slower deals { $count }% more damage
condition-calm = both regain { $count } more energy
condition-heat = both deal { $count }% more damage

# Duel: how to play. The first text has three lines, and the others two.
duel-about = Each round, both choose an ability in secret. You can change yours until the other is ready. Green numbers are what you gain, and orange ones what your rival loses. The fourth ability is a finisher: the more wounded your rival, the harder it hits.
mark-health = Health
mark-health-about = At 0 you fall, even before your turn.
mark-energy = Energy
mark-energy-about = The blue number is an ability's cost. Some comes back after every round.
mark-strength = Strength
mark-strength-about = The more you have, the harder you hit.
mark-speed = Speed
mark-speed-about = The faster acts first. A tie is a coin toss.
mark-shield = Shield
mark-shield-about = Takes damage before health does.
mark-magic = Magic
mark-magic-about = Adds to strength, and drains with each action.
mark-critical = Critical chance
mark-critical-about = How often a hit does extra damage.
mark-stage = The stage
mark-stage-about = Wind, calm or heat come and go. You are warned a round ahead.
mark-wind = Wind
mark-calm = Calm
mark-heat = Heat
hint-music = Music:
hint-music_resume = Play
hint-music_pause = Pause
hint-music_half = Half
hint-music_full = Full

# Duel: settings
bindings-escape = Escape and menus...
bindings-duel = Duel...
button-music_resume = Music: play
button-music_pause = Music: pause
button-music_half = Music: half volume
button-music_full = Music: full volume
button-player_1_ability_1 = Player 1: ability 1
button-player_1_ability_2 = Player 1: ability 2
button-player_1_ability_3 = Player 1: ability 3
button-player_1_ability_4 = Player 1: ability 4
button-player_2_ability_1 = Player 2: ability 1
button-player_2_ability_2 = Player 2: ability 2
button-player_2_ability_3 = Player 2: ability 3
button-player_2_ability_4 = Player 2: ability 4
