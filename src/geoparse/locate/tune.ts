export const T = {
  sharp: 8,
  miss: 1,
  wrong: 0.4,
  wrongUnit: 0.004,
  late: 400,
  head: 0.5,
  slack: 0.1,
  good: 0.3,
  ...JSON.parse(process.env.T ?? '{}'),
} as Record<string, number>;
