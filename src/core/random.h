/* Seeded random numbers that come out the same on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} NfRandom;

NfRandom nf_random_from_seed(uint64_t seed);

/* One of many independent sequences of a seed, so that work can be shared out in any order. */
NfRandom nf_random_stream(uint64_t seed, uint64_t stream);

uint64_t nf_random_next(NfRandom *random);

/* A number from 0 up to, but not including, a positive bound. */
int nf_random_below(NfRandom *random, int bound);

/* Shuffles cells, digits or any other bytes. */
void nf_random_shuffle(NfRandom *random, uint8_t *items, int count);
