import fc from 'fast-check';

// A fixed seed keeps property tests repeatable; set FC_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1) });
