"""The sound effects. Each keeps its weight above 300 Hz, where the console's speaker begins."""

import io
import wave as wav
from collections.abc import Callable
from pathlib import Path

import numpy as np

from .. import output
from . import dsp
from .dsp import TAU, Wave, clock, curve, decay, delayed, drive, glide, noise, ring, sweep, tone
from .horns import HORNS

PEAK = 48  # sound::SAMPLE_PEAK
SOFT_SQUARE = (1, 0.15, 0.3, 0.05, 0.12, 0, 0.05)


def engine() -> Wave:
    """Uneven firing over a buzz. Every pitch fits the loop a whole number of times."""
    t = clock(0.25)
    buzz = tone(np.full_like(t, 128), dsp.saw(14, 0.6)) + tone(np.full_like(t, 196), dsp.saw(5)) / 4
    firing = 1 + 0.45 * np.sin(TAU * 32 * t) + 0.2 * np.sin(TAU * 64 * t)
    return dsp.band(drive((buzz + 0.5 * noise(t, 200, 900)) * firing, 3), 260, 2000)


def boost() -> Wave:
    t = clock(0.75)
    roar = noise(t, 250, 1100) * (1 + 0.3 * np.sin(TAU * 28 * t)) + 0.45 * noise(t, 1200, 3800)
    return drive(roar + 0.4 * tone(np.full_like(t, 168), dsp.saw(8, 0.7)), 2.5)


def crowd() -> Wave:
    """Sixty wavering voices through the resonances of an open "ah", over their breath."""
    t = clock(1.75)
    random = np.random.default_rng(7)
    voices = np.zeros_like(t)
    for _ in range(60):
        turn = TAU * (t / 1.75 + random.random())
        pitch = round(random.uniform(170, 480) * 1.75) / 1.75
        waver = 0.07 * np.sin(turn) + 0.015 * np.sin(turn * random.integers(7, 12))
        voices += tone(pitch * (1 + waver), dsp.saw(9, 0.6)) * (1.2 + np.cos(turn))
    voices = dsp.band(voices, 600, 1300) + 0.35 * dsp.band(voices, 2300, 3000)
    return drive(dsp.normalised(voices) * 2.5 + 0.4 * noise(t, 500, 2800), 3.2)


def thump(t: Wave, pitch: float, seconds: float) -> Wave:
    return tone(glide(t, pitch * 2.6, pitch, seconds / 3), (1, 0.5, 0.25)) * decay(t, seconds)


def crack(t: Wave, seconds: float) -> Wave:
    return noise(t, 1200, 6500) * decay(t, seconds)


def ball(t: Wave, seconds: float) -> Wave:
    """The hollow ring that every touch of the ball shares."""
    return ring(t, (410, 1, seconds), (655, 0.7, seconds * 0.8), (1090, 0.5, seconds * 0.5))


def blips(step: float, ring_on: float, *notes: int) -> Wave:
    """Notes `step` seconds apart; the last one rings on."""
    t = clock(step * (len(notes) - 1) + ring_on * 3)
    wave = np.zeros_like(t)
    for index, note in enumerate(notes):
        life = ring_on if index == len(notes) - 1 else step * 0.7
        blip = tone(np.full_like(t, dsp.hertz(note)), SOFT_SQUARE) * decay(t, life)
        wave += delayed(blip, step * index)
    return drive(wave, 1.4)


def hop(start: float, end: float) -> Wave:
    t = clock(0.13)
    chirp = tone(glide(t, start, end, 0.06), SOFT_SQUARE) * decay(t, 0.07)
    return drive(chirp + 0.6 * noise(t, 900, 4000) * decay(t, 0.025), 2.4)


def flip() -> Wave:
    t = clock(0.26)
    air = sweep(t, curve(t, (0, 500), (0.1, 1900), (0.26, 600)), 420)
    return drive(air * curve(t, (0, 0.3), (0.07, 1), (0.26, 0)), 2.2)


def land() -> Wave:
    t = clock(0.1)
    return drive(thump(t, 150, 0.025) + 0.8 * noise(t, 350, 1800) * decay(t, 0.025), 2.2)


def spring() -> Wave:
    t = clock(0.32)
    pitch = glide(t, 220, 560, 0.08) * (1 + 0.22 * np.sin(TAU * 21 * t) * decay(t, 0.2))
    return tone(pitch, (1, 0.6, 0.3, 0.15)) * decay(t, 0.14)


def bump() -> Wave:
    t = clock(0.18)
    panel = ring(t, (523, 1, 0.04), (811, 0.8, 0.05), (1370, 0.7, 0.03), (2210, 0.5, 0.02))
    return drive(panel + thump(t, 130, 0.04) + crack(t, 0.015), 2.5)


def wreck() -> Wave:
    t = clock(0.55)
    scrap = ring(t, (930, 1, 0.05), (1510, 0.8, 0.04), (2470, 0.6, 0.03))
    debris = 0.4 * delayed(scrap, 0.16) + 0.22 * delayed(scrap, 0.29)
    return drive(1.5 * noise(t, 200, 2600) * decay(t, 0.11) + thump(t, 90, 0.09) + debris, 3)


def hit(seconds: float, force: float) -> Wave:
    t = clock(seconds)
    body = 0.7 * thump(t, 260 - 90 * force, seconds / 5) + ball(t, seconds / 4)
    return drive(body + 2.4 * force * crack(t, seconds / 8), 3 + 4 * force)


def power_shot() -> Wave:
    t = clock(0.36)
    zap = tone(glide(t, 2400, 260, 0.07), dsp.saw(6)) * decay(t, 0.11)
    return drive(1.4 * thump(t, 110, 0.07) + 1.8 * crack(t, 0.035) + 0.8 * zap, 4.5)


def lob() -> Wave:
    t = clock(0.36)
    whistle = tone(curve(t, (0, 380), (0.25, 1050), (0.36, 1120)), (1, 0.25))
    return drive(thump(t, 180, 0.04) + whistle * curve(t, (0, 0), (0.08, 0.5), (0.36, 0.1)), 2.2)


def pop() -> Wave:
    t = clock(0.12)
    cork = tone(glide(t, 300, 1500, 0.03), (1, 0.2)) * decay(t, 0.035)
    return drive(cork + 0.6 * crack(t, 0.004), 2.6)


def pinch() -> Wave:
    t = clock(0.32)
    ricochet = tone(glide(t, 3600, 900, 0.13) * (1 + 0.07 * np.sin(TAU * 55 * t)), (1, 0.3))
    snap = thump(t, 170, 0.03) + 1.4 * crack(t, 0.012)
    return drive(snap + delayed(snap, 0.035) + 0.8 * ricochet * decay(t, 0.13), 3)


def bounce() -> Wave:
    t = clock(0.14)
    return drive(thump(t, 300, 0.03) + 0.7 * ball(t, 0.035), 2.4)


def post() -> Wave:
    t = clock(0.42)
    bar = ring(t, (742, 1, 0.17), (749, 0.5, 0.2), (2046, 0.8, 0.11), (4010, 0.5, 0.06))
    return drive(bar + crack(t, 0.006), 1.8)


def spike() -> Wave:
    t = clock(0.16)
    zing = tone(glide(t, 900, 2600, 0.05), dsp.pulse(5)) * (1 + np.sin(TAU * 90 * t))
    return drive(zing * decay(t, 0.05) + crack(t, 0.03), 2.5)


def explosion() -> Wave:
    t = clock(1.3)
    crackle = 1 + 0.6 * noise(t, 8, 45)
    blast = noise(t, 900, 5000) * decay(t, 0.14) + noise(t, 350, 1600) * decay(t, 0.4) * crackle
    return drive(blast + 0.6 * noise(t, 60, 300) * decay(t, 0.5) + 1.4 * thump(t, 60, 0.2), 9)


def horn() -> Wave:
    """A stadium's air horns: a major chord that scoops up to pitch."""
    t = clock(1.3)
    scoop = glide(t, 0.9, 1, 0.04)
    chord = np.sum([tone(scoop * f, dsp.saw(14, 0.7), 4500) for f in (233, 293, 350, 468)], axis=0)
    return drive(chord, 6) * curve(t, (0, 0.3), (0.08, 0.8), (0.2, 1), (1.3, 1))


def beep(seconds: float, *notes: int) -> Wave:
    t = clock(seconds)
    chord = np.sum([tone(np.full_like(t, dsp.hertz(n)), SOFT_SQUARE) for n in notes], axis=0)
    return drive(chord, 1.3) * curve(t, (0, 1), (seconds * 0.6, 0.8), (seconds, 0.2))


def tick() -> Wave:
    t = clock(0.08)
    return drive(ring(t, (1180, 1, 0.022), (1890, 0.6, 0.012)) + 0.5 * crack(t, 0.002), 2)


def buzzer() -> Wave:
    t = clock(0.6)
    reeds = [tone(np.full_like(t, pitch), dsp.saw(20, 0.5), 4000) for pitch in (196, 208)]
    return drive(reeds[0] + reeds[1], 3)


def whistle() -> Wave:
    """A short blast and a long one, with the pea rattling."""
    t = clock(0.62)
    pea = np.sin(TAU * 38 * t)
    blasts = curve(t, (0, 0), (0.01, 1), (0.1, 1), (0.12, 0), (0.17, 0), (0.19, 1), (0.62, 1))
    note = tone(2500 + 130 * pea, (1, 0.12)) * (1 + 0.3 * pea)
    return (note + 0.15 * noise(t, 2000, 5000)) * blasts


def puck() -> Wave:
    """A stick on hard rubber, and the hiss of the slide."""
    t = clock(0.2)
    clack = ring(t, (880, 1, 0.018), (1430, 0.9, 0.014), (2310, 0.6, 0.01)) + crack(t, 0.006)
    return drive(clack + 0.18 * noise(t, 2500, 6000) * decay(t, 0.09), 3.5)


def beach_ball() -> Wave:
    t = clock(0.28)
    skin = glide(t, 330, 520, 0.05) * (1 + 0.1 * np.sin(TAU * 17 * t))
    slap = noise(t, 700, 2500) * decay(t, 0.012)
    return drive(tone(skin, (1, 0.35, 0.1)) * decay(t, 0.09) + 0.7 * slap, 1.8)


def heavy_ball() -> Wave:
    t = clock(0.38)
    iron = ring(t, (311, 1, 0.12), (468, 0.8, 0.09), (797, 0.6, 0.05), (1240, 0.3, 0.03))
    return drive(iron + 1.3 * thump(t, 85, 0.08) + noise(t, 300, 1200) * decay(t, 0.03), 4)


def seeker() -> Wave:
    """A sonar's ping and its echo."""
    t = clock(0.34)
    ping = tone(glide(t, 700, 1180, 0.015), (1, 0.2, 0.15)) * decay(t, 0.06)
    return drive(ping + 0.35 * delayed(ping, 0.13) + 0.6 * thump(t, 240, 0.02), 2.2)


def magnet() -> Wave:
    t = clock(0.6)
    hum = tone(glide(t, 190, 390, 0.25), dsp.saw(9, 0.7)) * (1 + 0.7 * np.sin(TAU * 14 * t))
    return drive(hum, 2) * curve(t, (0, 0.4), (0.1, 1), (0.45, 0.8), (0.6, 0))


def freeze() -> Wave:
    t = clock(0.55)
    chime = ring(t, (2093, 1, 0.08), (2794, 0.8, 0.07), (3729, 0.6, 0.05))
    shards = chime + 0.7 * delayed(chime, 0.07) + 0.45 * delayed(chime, 0.16)
    return drive(shards + 1.2 * crack(t, 0.04), 2.2)


def sticky() -> Wave:
    t = clock(0.24)
    slurp = tone(curve(t, (0, 900), (0.07, 260), (0.24, 620)), (1, 0.5, 0.3))
    splat = sweep(t, curve(t, (0, 2400), (0.24, 500)), 500) * decay(t, 0.04)
    return drive(slurp * (1 + 0.6 * np.sin(TAU * 45 * t)) * decay(t, 0.1) + splat, 2.6)


def gust() -> Wave:
    t = clock(1.3)
    howl = sweep(t, curve(t, (0, 450), (0.4, 1300), (0.7, 850), (0.95, 1150), (1.3, 500)), 170)
    return drive(howl, 2) * curve(t, (0, 0.1), (0.3, 1), (0.9, 0.8), (1.3, 0))


def shield() -> Wave:
    t = clock(0.45)
    gong = ring(t, (392, 1, 0.16), (588, 0.8, 0.14), (1176, 0.6, 0.1), (1568, 0.4, 0.08))
    return drive(gong * (1 + 0.4 * np.sin(TAU * 24 * t)) + crack(t, 0.01), 2.4)


def alarm() -> Wave:
    """Four rising whoops, which end as the zap strikes."""
    t = clock(0.92)
    turn = t / 0.23
    whoop = tone(620 + 420 * (turn % 1) + 90 * np.floor(turn), SOFT_SQUARE)
    return drive(whoop, 1.4) * np.sin(np.pi * (turn % 1)) ** 0.4


def zap() -> Wave:
    t = clock(0.5)
    arc = tone(glide(t, 1500, 170, 0.1), dsp.pulse(9)) * (1 + np.sin(TAU * 60 * t))
    return drive((arc + noise(t, 900, 5000) * (1 + noise(t, 20, 70))) * decay(t, 0.15), 4)


def rocket() -> Wave:
    t = clock(0.7)
    roar = sweep(t, curve(t, (0, 500), (0.7, 2600)), 700) * curve(t, (0, 1), (0.3, 0.8), (0.7, 0))
    whistle = tone(curve(t, (0, 500), (0.7, 1900)), (1, 0.2)) * curve(t, (0, 0), (0.2, 1), (0.7, 0))
    return drive(roar + 0.6 * whistle + 1.5 * thump(t, 110, 0.05), 3)


LOOPS = {"engine", "boost", "crowd"}

FULL_RATE: dict[str, Callable[[], Wave]] = {
    "engine": engine,
    "flip_reset": lambda: blips(0.035, 0.05, 88, 93, 100),
    "count": lambda: beep(0.16, 69),
    "go": lambda: beep(0.45, 81, 88),
    "whistle": whistle,
    "move": lambda: blips(0, 0.018, 81),
    "change": lambda: blips(0.025, 0.018, 81, 86),
    "confirm": lambda: blips(0.04, 0.05, 74, 81, 86),
    "back": lambda: blips(0.05, 0.035, 76, 69),
    "pause": lambda: blips(0.06, 0.045, 86, 81, 74),
}

HALF_RATE: dict[str, Callable[[], Wave]] = {
    "boost": boost,
    "crowd": crowd,
    "flip": flip,
    "land": land,
    "spring": spring,
    "bump": bump,
    "respawn": lambda: blips(0.045, 0.05, 62, 69, 74, 78),
    "wreck": wreck,
    "hit_soft": lambda: hit(0.12, 0.1),
    "hit_medium": lambda: hit(0.18, 0.45),
    "hit_hard": lambda: hit(0.26, 1),
    "power_shot": power_shot,
    "pop": pop,
    "pinch": pinch,
    "post": post,
    "spike": spike,
    "tick": tick,
    "jump": lambda: hop(300, 760),
    "second_jump": lambda: hop(420, 1150),
    "lob": lob,
    "bounce": bounce,
    "explosion": explosion,
    "horn": horn,
    "buzzer": buzzer,
    "puck": puck,
    "beach_ball": beach_ball,
    "heavy_ball": heavy_ball,
    "seeker": seeker,
    "box": lambda: blips(0.04, 0.06, 76, 80, 83, 88),
    "magnet": magnet,
    "giant": lambda: blips(0.065, 0.07, 60, 67, 64, 71, 67, 76),
    "freeze": freeze,
    "sticky": sticky,
    "gust": gust,
    "shield": shield,
    "alarm": alarm,
    "zap": zap,
    "rocket": rocket,
    "reward": lambda: blips(0.055, 0.14, 72, 76, 79, 84, 79, 84, 88, 91),
    **HORNS,
}


def turned(loop: Wave) -> Wave:
    """The same loop, starting where it is calmest."""
    return np.roll(loop, -int((np.abs(loop) + np.abs(np.roll(loop, 1))).argmin()))


def write_all(folder: Path) -> None:
    for name, make in (FULL_RATE | HALF_RATE).items():
        sound, rate = make(), dsp.RATE
        if name in HALF_RATE:
            # Halving makes new peaks, which would cost loudness.
            sound, rate = np.clip(dsp.halved(dsp.normalised(sound)), -1, 1), rate // 2
        sound = turned(sound) if name in LOOPS else dsp.faded(sound)
        samples = dsp.quantised(dsp.normalised(sound) * PEAK)
        contents = io.BytesIO()
        with wav.open(contents, "wb") as file:
            file.setparams((1, 1, rate, 0, "NONE", ""))
            file.writeframes((samples.astype(np.int16) + 128).astype(np.uint8).tobytes())
        output.write(folder / f"{name}.wav", contents.getvalue())
