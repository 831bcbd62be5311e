import { CanvasTexture, RawShaderMaterial, Vector2, Vector3, type ShaderMaterialParameters } from 'three';
import { Light } from './light';
import { DRAWN_AHEAD, Valley, VALLEY_GLSL } from './valley';
import { wrappingPaper } from './wrapping';

const COMMON = `
precision highp float;
uniform mat4 projectionMatrix, viewMatrix;
uniform vec3 sun, shade, horizon, zenith;
uniform float night;
attribute vec3 position, normal, color;
varying vec4 paint;
vec3 lit(vec3 base, vec3 facing) {
  // A red channel above 1 marks a lamp, which is its own light.
  if (base.r > 1.) return base;
  float sunny = smoothstep(-.3, .78, dot(normalize(facing), vec3(-.62, .7, .35)));
  // Snow in shade turns blue; darker things also darken, or they would look flat.
  vec3 dark = mix(vec3(.72, .68, .74) * (shade + .5) / 1.35, shade, min(base.r, min(base.g, base.b)));
  // Blue comes back first, or half light would be grey.
  return base * mix(dark, max(sun, dark), pow(vec3(sunny + .001), vec3(3., 3., 1.)));
}`;

/** Light and fog are worked out for each vertex, so that a pixel costs next to nothing. */
const LAND = `${COMMON}${VALLEY_GLSL}
attribute mat4 instanceMatrix;
attribute vec3 instanceColor;
attribute vec2 uv;
varying vec3 paper;
void main() {
  float ahead;
  gl_Position = projectionMatrix * viewMatrix * vec4(inValley((instanceMatrix * vec4(position, 1.)).xyz, ahead), 1.);
  float fog = smoothstep(45., ${DRAWN_AHEAD - 6}., ahead);
  #if defined(BLOB)
    paint = vec4(shade * vec3(.62, .7, .86), (1. - length(position.xz)) * .8 * (1. - fog));
  #elif defined(WRAPPED)
    paint = vec4(horizon * fog, 1.);
    paper = vec3(uv, (1. - fog) * (.88 + .16 * dot(normalize(mat3(instanceMatrix) * normal), vec3(-.62, .7, .35))));
  #else
    paint = vec4(mix(lit(color * instanceColor, mat3(instanceMatrix) * normal), horizon, fog), 1.);
  #endif
  #if defined(GHOST)
    // It fades away wherever it would lie over the player's sled, or between that and the camera.
    vec3 middle = instanceMatrix[3].xyz;
    paint.a = .72 * smoothstep(1.2, 2.4, length(vec2(middle.x - place.y, .6 * max(0., aheadOf(middle)))));
  #endif
}`;

const FLAT = 'precision mediump float; varying vec4 paint; void main() { gl_FragColor = paint; }';

const WRAPPED = `precision mediump float; uniform sampler2D map; varying vec4 paint; varying vec3 paper;
void main() { gl_FragColor = paint + vec4(texture2D(map, paper.xy).rgb * paper.z, 0.); }`;

/** Sky, ridges and clouds, at infinity. A black vertex is bare sky. */
const BACKDROP = `${COMMON}
uniform vec2 view;
void main() {
  float turn = view.x;
  vec3 turned = vec3(position.x * cos(turn) + position.z * sin(turn), position.y, position.z * cos(turn) - position.x * sin(turn));
  vec4 onScreen = projectionMatrix * vec4(mat3(viewMatrix) * turned, 1.);
  float far = length(position.xz);
  gl_Position = vec4(onScreen.xy, onScreen.w * (.99 + far * .00006), onScreen.w);
  float height = position.y / far;
  vec3 sky = mix(horizon, zenith, smoothstep(-.1, .34, height));
  float glow = night * color.g * (.72 + .28 * sin(position.x * .21 + view.y));
  paint = color.r == 0.
    ? vec4(sky + glow * vec3(color.b * .55, .95 - color.b * .7, .5 + color.b * .3), 1.)
    : vec4(mix(sky, lit(color, normal), smoothstep(-.12, .05, height) * (far > 112. ? .9 : 1.5 - far * .008)), 1.);
}`;

/** Flakes wrap around the camera in a box. Each is a diamond, drawn out along the way it seems to move. */
const SNOWFALL = `${COMMON}
uniform vec3 drift;
uniform float streak;
void main() {
  vec3 box = vec3(30., 16., 30.);
  vec3 flake = mat3(viewMatrix) * (mod(position * box + drift, box) - box * vec3(.5, .5, 1.));
  vec2 outward = normalize(flake.xy);
  flake.xy += (outward * normal.y + vec2(outward.y, -outward.x) * normal.x) * .034;
  flake.z += normal.y * streak;
  gl_Position = projectionMatrix * vec4(flake, 1.);
  paint = vec4(1., 1., 1., .9 * smoothstep(1.5, 4., -flake.z));
}`;

export class Materials {
  readonly light = new Light();
  readonly valley = new Valley();
  /** The backdrop's turn, and the time for the aurora. */
  readonly view = { value: new Vector2() };
  readonly drift = { value: new Vector3() };
  readonly streak = { value: 0 };

  readonly land = this.create(LAND);
  readonly ghost = this.create(LAND, { defines: { GHOST: 1 }, transparent: true });
  readonly shadow = this.create(LAND, { defines: { BLOB: 1 }, transparent: true, depthWrite: false });
  readonly gift = this.create(LAND, { defines: { WRAPPED: 1 }, fragmentShader: WRAPPED });
  readonly backdrop = this.create(BACKDROP);
  readonly snowfall = this.create(SNOWFALL, { transparent: true, depthWrite: false });

  constructor() {
    this.gift.uniforms.map = { value: new CanvasTexture(wrappingPaper()) };
  }

  private create(vertexShader: string, parameters: ShaderMaterialParameters = {}): RawShaderMaterial {
    const { sun, shade, horizon, zenith, night } = this.light;
    const { sled, place, rows } = this.valley;
    const { view, drift, streak } = this;
    const uniforms = { sun, shade, horizon, zenith, night, sled, place, rows, view, drift, streak };
    return new RawShaderMaterial({ vertexShader, fragmentShader: FLAT, uniforms, ...parameters });
  }
}
