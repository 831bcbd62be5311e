import { WebGLRenderer, type PerspectiveCamera, type Scene } from 'three';
import { Resolution } from './resolution';

/** The canvas, and the renderer that draws on it. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private readonly resolution = new Resolution();
  private lastFrame = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.sortObjects = false;
    // Reading the logs of a shader waits for the GPU to compile it.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  fit(camera: PerspectiveCamera): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    this.resolution.fit(clientWidth, clientHeight, devicePixelRatio);
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, this.resolution.density);
    camera.aspect = clientWidth / clientHeight;
    camera.updateProjectionMatrix();
  }

  dispose(): void {
    this.renderer.dispose();
    this.renderer.getContext().getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Includes what is hidden for now, so that nothing is compiled during a run. */
  compile(scene: Scene, camera: PerspectiveCamera): void {
    this.renderer.compile(scene, camera);
  }

  /** `follows` is false for a lone picture, whose distance from the last says nothing of the frame rate. */
  render(scene: Scene, camera: PerspectiveCamera, follows: boolean): void {
    // By the real clock: the loop's seconds are scaled by the speed of a replay.
    const now = performance.now();
    if (follows && this.resolution.noteFrame((now - this.lastFrame) / 1000)) this.fit(camera);
    this.lastFrame = now;
    this.renderer.render(scene, camera);
  }
}
