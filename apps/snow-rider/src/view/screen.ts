import { WebGLRenderer, type PerspectiveCamera, type Scene } from 'three';

const MAX_DENSITY = 2;
/** Resolution steps down when frames average this late over a window, and never steps back up. */
const LATE_SECONDS = 1 / 42;
const WINDOW_SECONDS = 2.5;
/** It stops at one pixel for each CSS pixel or, on a large screen, at this many in all. */
const FEWEST_PIXELS = 1280 * 800;

/** The canvas and its resolution. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private maxDensity = MAX_DENSITY;
  private frames = 0;
  private elapsed = 0;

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
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, this.density);
    camera.aspect = clientWidth / clientHeight;
    camera.updateProjectionMatrix();
  }

  /** Includes what is hidden for now, so that nothing is compiled during a run. */
  compile(scene: Scene, camera: PerspectiveCamera): void {
    this.renderer.compile(scene, camera);
  }

  render(scene: Scene, camera: PerspectiveCamera, seconds: number): void {
    this.elapsed += seconds;
    this.frames++;
    if (this.elapsed >= WINDOW_SECONDS) {
      if (this.elapsed / this.frames > LATE_SECONDS) this.stepDown(camera);
      this.frames = this.elapsed = 0;
    }
    this.renderer.render(scene, camera);
  }

  private stepDown(camera: PerspectiveCamera): void {
    const before = this.density;
    // The time of a frame grows with the square of the density.
    this.maxDensity = before * Math.min(0.8, Math.sqrt((LATE_SECONDS * this.frames) / this.elapsed));
    if (this.density < before) this.fit(camera);
  }

  private get density(): number {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const least = Math.min(1, Math.sqrt(FEWEST_PIXELS / (clientWidth * clientHeight)));
    return Math.min(devicePixelRatio, Math.max(least, this.maxDensity));
  }
}
