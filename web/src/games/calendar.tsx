import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOfGame } from "../address";
import { seedOf, today } from "../days";
import { IconButton } from "../parts/buttons";
import { usualOptions } from "../play/usual";
import { say } from "../words";
import { dateName } from "../words/names";
import { type Shelved, isUnfinished } from "./shelf";

/** The weeks of a month from Monday, with nothing for the days of other months. */
function weeksOf(first: Date): (Date | undefined)[][] {
  const dayAt = (place: number): Date | undefined => {
    const day = new Date(
      first.getFullYear(),
      first.getMonth(),
      1 + place - ((first.getDay() + 6) % 7),
      12,
    );
    return day.getMonth() === first.getMonth() ? day : undefined;
  };
  const week = (number: number) => Array.from({ length: 7 }, (_, day) => dayAt(number * 7 + day));
  return Array.from({ length: 6 }, (_, number) => week(number)).filter((days) =>
    days.some(Boolean),
  );
}

/** A day leads to its game, or else to its puzzle of the kind that was last chosen. */
function Day({ date, games }: { date: Date; games: Shelved[] }): JSX.Element {
  const seed = seedOf(date);
  if (seed > today()) return <span class="quiet">{date.getDate()}</span>;
  const own = games.filter(({ query }) => query.seed === seed);
  const state = own.length === 0 ? undefined : own.every(isUnfinished) ? "started" : "solved";
  const game = own.find(isUnfinished) ?? own[0];
  return (
    <a
      class={state}
      href={game?.saved.address ?? addressOfGame({ ...usualOptions(), seed })}
      aria-current={seed === today() ? "date" : undefined}
      aria-label={dateName(date, { dateStyle: "long" }) + (state ? `, ${say(state)}` : "")}
    >
      {date.getDate()}
    </a>
  );
}

export function Calendar({ games }: { games: Shelved[] }): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const now = new Date();
  const first = new Date(now.getFullYear(), now.getMonth() - monthsBack, 1, 12);
  const [weeks, month] = [weeksOf(first), dateName(first, { month: "long", year: "numeric" })];
  return (
    <section class="card stack">
      <div class="spread">
        <h2 aria-live="polite">{month}</h2>
        <div class="actions">
          <IconButton
            icon="earlier"
            label={say("previousMonth")}
            repeats
            onClick={() => setMonthsBack(monthsBack + 1)}
          />
          <IconButton
            icon="later"
            label={say("nextMonth")}
            repeats
            isUsable={monthsBack > 0}
            onClick={() => setMonthsBack(monthsBack - 1)}
          />
        </div>
      </div>
      <table class="calendar" aria-label={month}>
        <thead>
          <tr>
            {weeks[1]?.map((day) => (
              <th scope="col" abbr={day && dateName(day, { weekday: "long" })}>
                {day && dateName(day, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((days) => (
            <tr>
              {days.map((date) => (
                <td>{date && <Day {...{ date, games }} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{say("calendarKey")}</p>
    </section>
  );
}
