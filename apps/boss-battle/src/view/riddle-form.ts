import { html, part, type Host, type TemplateResult } from '@arcade/shell';
import { slipIn } from '@arcade/boss-battle-rules/answers';
import { riddleAt, triesLeft, type RiddleId } from '@arcade/boss-battle-rules/riddle';
import type { BossBattle } from '../types';

/** `more` goes under the form. */
export function riddleForm(
  host: Host<BossBattle>,
  id: RiddleId,
  wrong: string[],
  more?: TemplateResult,
): TemplateResult {
  const { text } = host;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const field = part(form, 'input', HTMLInputElement);
    const answer = field.value.trim();
    const slip = slipIn(answer, wrong, id.language);
    part(form, '[role=alert]', HTMLElement).textContent = slip ? text.slips[slip] : '';
    if (slip) field.select();
    else if (host.send({ type: 'answer', text: answer, isLenient: true })) field.value = '';
  };
  return html`<form class="interlude riddle" @submit=${submit}>
    <p id="tale" lang=${id.language}>${riddleAt(id)[0]}</p>
    <div class="row">
      <input
        type="text"
        data-next
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        aria-label=${text.yourAnswer}
        aria-describedby="tale"
        placeholder=${text.yourAnswer}
      />
      <button class="button primary">${text.answer}</button>
    </div>
    <p class="soft" role="status">
      ${text.tries({ n: triesLeft({ riddle: { wrong } }) })} ${wrong.map((answer) => html`<s>${answer}</s> `)}
    </p>
    <p class="soft" role="alert"></p>
    ${more}
  </form>`;
}
