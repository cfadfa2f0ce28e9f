import fc from 'fast-check';

// Property tests draw the same cases on every run. PARLOUR_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PARLOUR_SEED ?? 2048) });
