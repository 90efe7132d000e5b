"""Writes FastTracker 2 modules (XM 1.04) with one eight-bit sample to an instrument."""

import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

CHANNELS = 4
# At this tempo agb's tracker plays exactly one tick a step, so every row is a whole number of them.
BPM = 150
FULL_VOLUME = 64

PANNING = 0x8
VOLUME_SLIDE = 0xA
SPEED = 0xF


@dataclass(frozen=True)
class Cell:
    """One channel of one row. `note` is a MIDI number; instruments count from 1."""

    note: int | None = None
    instrument: int = 0
    volume: int | None = None
    effect: int = 0
    parameter: int = 0


Row = tuple[Cell, ...]
Pattern = tuple[Row, ...]


@dataclass(frozen=True)
class Sample:
    """Playing `note` steps through `data` at the mixer's rate, or at half of it."""

    name: str
    data: NDArray[np.int8]
    note: int
    half_rate: bool
    loop_start: int | None


@dataclass(frozen=True)
class Module:
    name: str
    speed: int
    patterns: list[Pattern]
    order: list[int]
    restart: int
    samples: list[Sample]


def encode(module: Module) -> bytes:
    header = struct.pack(
        "<17s20sB20sHI8H256s",
        *(b"Extended Module: ", module.name.encode(), 0x1A, b"Boostball", 0x104, 276),
        *(len(module.order), module.restart, CHANNELS, len(module.patterns), len(module.samples)),
        *(1, module.speed, BPM, bytes(module.order)),
    )
    return b"".join([header, *map(_pattern, module.patterns), *map(_instrument, module.samples)])


def _pattern(rows: Pattern) -> bytes:
    cells = b"".join(_cell(cell) for row in rows for cell in row)
    return struct.pack("<IBHH", 9, 0, len(rows), len(cells)) + cells


def _cell(cell: Cell) -> bytes:
    note = 0 if cell.note is None else cell.note - 11
    volume = 0 if cell.volume is None else 0x10 + cell.volume
    return bytes([note, cell.instrument, volume, cell.effect, cell.parameter])


def _instrument(sample: Sample) -> bytes:
    name = sample.name.encode()
    header = struct.pack("<I22sBHI", 263, name, 0, 1, 40).ljust(263, b"\0")
    # 32,768 Hz is 23.64 semitones above the 8,363 Hz of middle C. Aiming two cents sharp lets
    # agb, which rounds speeds down to 256ths, arrive at exactly 1 or 1/2.
    relative_note, finetune = (12 if sample.half_rate else 24) + 60 - sample.note, -43
    start = sample.loop_start
    loop = (0, 0) if start is None else (start, len(sample.data) - start)
    sample_header = struct.pack(
        "<3IBbBBbB22s",
        *(len(sample.data), *loop, FULL_VOLUME, finetune, start is not None, 128),
        *(relative_note, 0, name),
    )
    return header + sample_header + np.diff(sample.data, prepend=np.int8(0)).tobytes()
