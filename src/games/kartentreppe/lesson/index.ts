import { required, startMatch, type Lesson } from 'spieltisch/core';
import { withPosition } from '../../../../machines/kartentreppe/prepared.ts';
import { lessonMachine } from './machine.ts';
import { stepWords } from './messages.ts';
import { SCENES } from './scenes.ts';

const STEPS = Object.values(lessonMachine.states).flatMap(({ states }) => Object.values(states));

const lesson: Lesson = {
  machine: lessonMachine,

  stepOf(snapshot, language) {
    const isCurrent = ({ path }: (typeof STEPS)[number]): boolean =>
      snapshot.matches(path.join('.'));
    const { key, parent, meta } = required(STEPS.find(isCurrent), 'a step');
    return {
      scene: parent?.key ?? '',
      progress: STEPS.findIndex(isCurrent) / (STEPS.length - 1),
      text: stepWords[language][key] ?? '',
      move: meta?.move,
    };
  },

  matchFor: (scene, players) =>
    startMatch(withPosition(required(SCENES[scene], 'a scene')), scene, { players, first: 0 }),
};

export default lesson;
