import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { finishPage } from './finish-page.ts';
import { slimThree } from './slim-three.ts';

// Nx runs this from the folder of the app to build.
const app = basename(process.cwd());

export default defineConfig({
  plugins: [slimThree(), viteSingleFile(), finishPage()],
  build: {
    outDir: `../../dist/apps/${app}`,
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: false,
    license: true,
  },
});
