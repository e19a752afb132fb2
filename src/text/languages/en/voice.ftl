## About the voice, for grown-ups

game-skip = Skip
settings-own-voice = The game’s own voice
notice-no-voice = This device has no voice for { $language }, so that child’s turns are spoken in the page’s language.
