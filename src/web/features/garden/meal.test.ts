import { expect, test } from 'vitest';
import { checked, isComplete, newMeal, withCarrot } from './meal.ts';

const DRAWS = [0, 0.26, 0.51, 0.76, 0.999];
const meals = (level, last) =>
  DRAWS.flatMap((first) =>
    DRAWS.map((second) => {
      const draws = [first, second];
      return newMeal(level, last, () => draws.shift());
    }),
  );
const fed = (meal, carrots) => Array.from({ length: carrots }).reduce(withCarrot, meal);

test.each([
  ['first', [1, 2, 3], [0], true],
  ['guided', [2, 3, 4, 5], [0], true],
  ['myself', [3, 4, 5, 6], [0], false],
  ['sums', [3, 4, 5, 6], [1, 2, 3, 4], false],
])('at the level %s an animal wants %j and has %j', (level, wants, had, isOutlined) => {
  const all = meals(level);
  expect(new Set(all.map((meal) => meal.wants))).toEqual(new Set(wants));
  expect(new Set(all.map((meal) => meal.had))).toEqual(new Set(had));
  expect(all.filter((meal) => meal.had >= meal.wants || meal.isOutlined !== isOutlined)).toEqual(
    [],
  );
  expect(meals(level, 3).map((meal) => meal.wants)).not.toContain(3);
});

test('with outlines, the last carrot ends the count and no more are taken', () => {
  const meal = { had: 0, wants: 3, count: 0, isOutlined: true };
  expect([2, 3].map((carrots) => isComplete(fed(meal, carrots)))).toEqual([false, true]);
  expect(fed(meal, 9).count).toBe(3);
});

test('without outlines the child decides, and a wrong count brings help', () => {
  const meal = { had: 2, wants: 5, count: 2, isOutlined: false };
  expect(isComplete(fed(meal, 3))).toBe(false);
  expect(isComplete(checked(fed(meal, 3)))).toBe(true);
  expect(checked(fed(meal, 2))).toMatchObject({ count: 4, isOutlined: true });
  expect(checked(fed(meal, 4))).toMatchObject({ count: 2, isOutlined: true });
  expect(fed(meal, 20).count).toBe(10);
});
