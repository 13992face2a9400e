(()=>{var r=frame.drawing.balanceChart;var t={pictures:(e,a)=>r(e,a)};pictures.loan_monthly_payment=t;})();
