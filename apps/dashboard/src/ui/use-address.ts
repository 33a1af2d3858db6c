import { useState } from 'react';

/** A choice, such as a tab, that is kept in the address's query so that it survives a reload and can be linked to. */
export function useAddressChoice(name: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name));
  function choose(chosen: string): void {
    const address = new URL(location.href);
    address.searchParams.set(name, chosen);
    history.replaceState(null, '', address);
    setValue(chosen);
  }
  return [value, choose];
}
