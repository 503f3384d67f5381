/** The keywords whose top searchers the simulated log compares: one group searches all day, the other in the evening. */
export const EXPERIMENT_KEYWORDS = ['train times', 'hot springs'] as const;
