# Menus
tagline = Three rooms. Three keys. One clock.
menu-play = Play
menu-custom-levels = Custom levels
menu-how-to-play = How to play
menu-quit = Quit
menu-resume = Resume
menu-restart = Start again
menu-title = Title screen
hint-choose = Choose
hint-confirm = Confirm
hint-back = Back
paused = Paused
seed = Seed: { $seed }
custom-folder = Your own levels appear here when you put them in { $folder }
custom-refused = This level cannot be played. { $reason }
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
victory-again = Play again
defeat = No way out
defeat-again = Try again
cause-bomb = Caught in a bomb's blast.
cause-enemy = Struck down by an enemy.
cause-poison = Poison took your last heart.
cause-time = The clock ran out.
run-time = Time: { $time }
