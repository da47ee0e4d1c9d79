// A stretch of a page. Streamlit may load this before or after the runtime, which draws it.
export default ({ data, parentElement }) => {
  (window.take5Parts ??= []).push([parentElement, data]);
  dispatchEvent(new Event("take5-part"));
};
