import type { Plugin } from 'vite';

/**
 * Leaves out the GLSL of three.js's built-in materials, which tree shaking cannot.
 * A game that uses three.js therefore writes each material as a `RawShaderMaterial`.
 */
export function slimThree(): Plugin {
  return {
    name: 'slim-three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: /three\/src\/renderers\/shaders\/Shader(Chunk|Lib)\/.*\.glsl\.js$/ },
      handler: () => "export default ''; export const vertex = '', fragment = '';",
    },
  };
}
