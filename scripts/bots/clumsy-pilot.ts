export { createClumsyPilot } from '../../core/harvest/pilots';
