import { translations } from '../../i18n/translations';

export const t = translations({
  en: {
    changePlayer: (name: string) => `${name}: change player`,
    choose: 'Choose',
    play: 'Play',
    fullScreen: 'Full screen',
    blurbs: {
      harvest: 'Grab the carrots, dodge the toadstools',
      rps: 'Outwit the fairground regulars',
      tictactoe: 'Play a friend, a bot or a puzzle',
    },
  },
  ru: {
    changePlayer: (name) => `${name}: сменить игрока`,
    choose: 'Выбрать',
    play: 'Играть',
    fullScreen: 'Во весь экран',
    blurbs: {
      harvest: 'Собирайте морковь, обходите мухоморы',
      rps: 'Перехитрите всех на ярмарке',
      tictactoe: 'Играйте с другом и ботом, решайте задачи',
    },
  },
});
