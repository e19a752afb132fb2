import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Director } from '../../director/director.ts';
import type { Task } from '../../director/stage.ts';
import { guardScreen } from '../../platform/input/guard.ts';
import { scanBoard } from '../../platform/input/scanning.ts';
import { usesKeys } from '../../platform/input/taps.ts';
import { preloadMenu } from '../grown-ups/index.ts';
import { focusStep, STEP_BUTTONS } from './focus.ts';

/** How long a new step ignores taps, in milliseconds. Counting is brisk, and the result is to be seen. */
function guardFor(task: Task): number {
  if (task.kind === 'end') return 1200;
  return task.kind === 'count' && task.done > 0 ? 120 : 300;
}

/** When the child gets a new task, holds back taps meant for the last one, and brings the keyboard and a switch to it. */
export function useNewStep({ stage, asker }: Director, root: RefObject<HTMLElement>): void {
  const { task } = stage.showing.value;
  useLayoutEffect(() => {
    // A twin that begins to wiggle is still the same task.
    if (!task || (task.kind === 'twin' && task.wiggle)) return;
    guardScreen(guardFor(task));
    if (root.current) focusStep(root.current);
    if (usesKeys()) asker.linger();
  }, [task]);

  const isUnderWay = stage.scene.flipped.length > 0 && task?.kind === 'roll';
  useEffect(() => void (isUnderWay && preloadMenu()), [isUnderWay]);

  // The result belongs to everybody, so it is scanned like any other screen.
  const isResult = task?.kind === 'end';
  const pace = (task && stage.pupil?.scanning) ?? null;
  useLayoutEffect(() => {
    if (isResult) return;
    scanBoard(pace === null ? null : { pace, isShared: false, only: STEP_BUTTONS });
    return () => scanBoard(undefined);
  }, [isResult, pace]);
}
