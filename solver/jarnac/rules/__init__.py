"""Values and moves. No lexicon, kernel, sentence or I/O."""
